// 256 KB of video memory: four planes that share 65,536 addresses.
//
//   word at an address:  | plane 3 | plane 2 | plane 1 | plane 0 |
//                         31     24 23     16 15      8 7       0
//
// With one word to an address, the latches, the write modes and a span of pixels are word operations.
//
//   SCREEN 7-9, 11, 12  plane p holds bit p of eight pixels; bit 7 is the leftmost
//   SCREEN 13           byte n of the picture is plane n mod 4 of word n / 4
//   SCREEN 0 and 1      byte n of segment B800 is plane n mod 2 of word n / 2; the text font is in plane 2
//   SCREEN 2            byte n of segment B800 is plane 0 of word n
//
// A real card leaves addresses unused in the odd/even and chained layouts, and its CRTC skips them
// again (word and doubleword mode). Here both sides use consecutive words. While SCREEN 13's planes are
// chained, word n stands for a real card's address 4n; unchaining them ("Mode X") moves it there.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace retrace {

using VideoMemory = std::array<std::uint32_t, 0x10000>;

// A run of addresses; `end` lies outside.
struct Addresses {
  static constexpr Addresses all() { return {0, 0x10000}; }

  constexpr bool empty() const { return first >= end; }
  constexpr Addresses around(Addresses other) const {
    return {std::min(first, other.first), std::max(end, other.end)};
  }
  constexpr Addresses within(Addresses other) const {
    return {std::max(first, other.first), std::min(end, other.end)};
  }
  bool operator==(const Addresses&) const = default;

  int first = 0x10000;
  int end = 0;
};

// The same byte in all four planes.
constexpr std::uint32_t in_all_planes(std::uint8_t byte) { return byte * 0x01010101U; }

// FF in each plane whose bit is set in `planes`: eight pixels of that colour, or a map mask.
constexpr std::uint32_t plane_mask(unsigned planes) {
  return ((planes & 15) * 0x00204081U & 0x01010101U) * 0xFF;
}

constexpr std::uint8_t plane_of(std::uint32_t word, unsigned plane) {
  return static_cast<std::uint8_t>(word >> 8 * plane);
}

}  // namespace retrace
