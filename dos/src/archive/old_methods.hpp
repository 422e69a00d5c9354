// Shrink and Implode, the methods of PKZIP 1, from sections 5.1 and 5.3 of PKWARE's APPNOTE.TXT.
// Each stops at `size` bytes, or earlier where the data ends or makes no sense.
#pragma once

#include <string>
#include <string_view>

namespace retrace::dos {

std::string unshrink(std::string_view packed, std::size_t size);
std::string explode(std::string_view packed, std::size_t size, bool has_large_window, bool has_literal_tree);

}  // namespace retrace::dos
