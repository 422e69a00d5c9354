// Decoding a piece at a time, since a data file can be huge and UTF-32 is four times its size.
#pragma once

#include <algorithm>
#include <retrace/emu/unicode.hpp>

namespace retrace::text {

/// Stops at the first character for which `visit` gives false, and then gives false itself.
template <class Visit>
bool each_character(std::string_view utf8, Visit visit) {
  constexpr std::size_t piece = 1 << 16;
  while (!utf8.empty()) {
    std::size_t end = std::min(piece, utf8.size());
    while (end < utf8.size() && end < piece + 3 && (utf8[end] & 0xC0) == 0x80) ++end;
    if (!std::ranges::all_of(to_utf32(utf8.substr(0, end)), visit)) return false;
    utf8.remove_prefix(end);
  }
  return true;
}

}  // namespace retrace::text
