// Tells versions of one program from different programs, by the share of their lines that they have in
// common.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace retrace::lab {

// Blanks, letter case and line numbers do not count.
std::vector<std::uint32_t> smallest_line_hashes(const std::vector<std::string>& lines);

}  // namespace retrace::lab
