// What SVG and HTML both need.
#pragma once

#include <string>
#include <string_view>

namespace retrace::lab {

std::string escaped(std::string_view text);
std::string data_uri(std::string_view media_type, std::string_view bytes);

}  // namespace retrace::lab
