// The ROM fonts.
#pragma once

#include <cstdint>
#include <span>

namespace retrace {

// 256 glyphs of `height` bytes (8, 14 or 16): top row first, bit 7 leftmost.
std::span<const std::uint8_t> rom_font(int height);

}  // namespace retrace
