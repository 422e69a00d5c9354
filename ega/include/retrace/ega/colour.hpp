// How a monitor turns the EGA's six colour lines into light.
#pragma once

#include <array>
#include <cstdint>

namespace retrace {

using Rgb = std::uint32_t;  // 0xRRGGBB
using Palette = std::array<Rgb, 256>;

// With 350 lines, bits 2-0 give two thirds of red, green and blue, and bits 5-3 one third.
constexpr Rgb enhanced_colour(unsigned lines) {
  const auto spread = [](unsigned bits) { return (bits & 4) << 14 | (bits & 2) << 7 | (bits & 1); };
  return spread(lines) * 0xAA + spread(lines >> 3) * 0x55;
}

// With 200 lines, bit 4 brightens all three, and the monitor turns dark yellow into brown.
constexpr Rgb rgbi_colour(unsigned lines) {
  if ((lines & 0x17) == 6) return 0xAA5500;
  return enhanced_colour((lines & 7) | ((lines & 0x10) != 0 ? 0x38 : 0));
}

// In monochrome, bit 3 lights a dot and bit 4 makes it bright. Bit 4 alone lights it too, as on DOSBox's VGA.
constexpr Rgb monochrome_colour(unsigned lines) {
  return (lines & 0x18) == 0 ? 0 : (lines & 0x18) == 0x18 ? 0xFFFFFF : 0xAAAAAA;
}

}  // namespace retrace
