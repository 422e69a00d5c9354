// What the window says over the picture: the report of an error that ended the program, and short notices.
#pragma once

#include <retrace/runner/image.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace retrace {

// Breaks at spaces where it can. A line that needs more than `most_rows` ends in "...".
std::vector<std::string> wrap_line(std::string_view line, std::size_t columns, std::size_t most_rows);

// The result has square pixels, whether the picture has or not.
Image with_error_panel(const Image& picture, bool square_pixels, std::string_view cp437_report);

// No wider than `width`.
Image notice_panel(std::string_view cp437, int width);

}  // namespace retrace
