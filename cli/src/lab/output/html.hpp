// What the reports have in common.
#pragma once

#include <string>
#include <string_view>

namespace retrace::lab {

// Only `body` and `figures` are markup already.
std::string html_page(std::string_view title, std::string_view body);
std::string figure(std::string_view caption, std::string_view gif);
// If a warning is given, the figures stay hidden until it is clicked.
std::string side_by_side(std::string_view figures, std::string_view warning = "");

}  // namespace retrace::lab
