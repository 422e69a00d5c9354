// The ROM fonts.
#pragma once

#include <cstdint>
#include <retrace/emu/x86.hpp>
#include <span>

namespace retrace {

// 256 glyphs of `height` bytes (8, 14 or 16): top row first, bit 7 leftmost.
std::span<const std::uint8_t> rom_font(int height);

// Where programs find it.
constexpr FarAddress rom_font_address(int height) {
  return {0xC000, static_cast<std::uint16_t>(height == 16 ? 0x3000 : height == 14 ? 0x2000 : 0x1000)};
}

}  // namespace retrace
