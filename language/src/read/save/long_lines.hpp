#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace retrace::text::save {

/// Cuts a line that is too long for QuickBASIC's editor into parts that end in an underscore, as it does.
std::vector<std::string> cut_if_long(std::string_view line);

}  // namespace retrace::text::save
