#include "default_colours.hpp"

#include <algorithm>

namespace retrace {
namespace {

bool has_200_line_colours(int mode) { return mode >= 4 && mode <= 0x0E; }

Dac::Levels levels_of(Rgb colour) {
  const auto level = [colour](int shift) { return static_cast<std::uint8_t>(colour >> shift >> 2 & 63); };
  return {level(16), level(8), level(0)};
}

// 16 usual colours, 16 greys, then nine rings of 24 hues that go from blue by red to green.
std::array<Dac::Levels, 256> colours_of_mode_13h() {
  static constexpr std::array<std::uint8_t, 16> greys{0,  5,  8,  11, 14, 17, 20, 24,
                                                      28, 32, 36, 40, 45, 50, 56, 63};
  static constexpr std::array<std::array<std::uint8_t, 5>, 9> rings{{{0, 16, 31, 47, 63},
                                                                     {31, 39, 47, 55, 63},
                                                                     {45, 49, 54, 58, 63},
                                                                     {0, 7, 14, 21, 28},
                                                                     {14, 17, 21, 24, 28},
                                                                     {20, 22, 24, 26, 28},
                                                                     {0, 4, 8, 12, 16},
                                                                     {8, 10, 12, 14, 16},
                                                                     {11, 12, 13, 15, 16}}};
  std::array<Dac::Levels, 256> dac{};
  auto* entry = dac.data();
  for (const std::uint8_t lines : default_palette(0x10)) *entry++ = levels_of(enhanced_colour(lines));
  for (const std::uint8_t grey : greys) *entry++ = {grey, grey, grey};
  for (const auto& steps : rings) {
    const auto level = [&steps](int hue) {
      return steps[std::clamp(std::min(hue % 24, 16 - hue % 24), 0, 4)];
    };
    for (int hue = 0; hue < 24; ++hue) *entry++ = {level(hue), level(hue + 16), level(hue + 8)};
  }
  return dac;
}

}  // namespace

std::array<std::uint8_t, 16> default_palette(int mode) {
  switch (mode) {
    case 0x04: return {0, 0x13, 0x15, 0x17};
    case 0x06: return {0, 0x17};
    case 0x0D:
    case 0x0E: return {0, 1, 2, 3, 4, 5, 6, 7, 0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17};
    case 0x0F: return {0, 0x08, 0, 0, 0x18, 0x18, 0, 0, 0, 0x08, 0, 0, 0, 0x18, 0, 0};
    case 0x11: return {0, 0x3F};
    case 0x13: return {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    default: return {0, 1, 2, 3, 4, 5, 0x14, 7, 0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F};
  }
}

// Below mode 13h, the DAC stands in for the monitor that an EGA would have.
std::array<Dac::Levels, 256> default_dac(int mode) {
  if (mode == 0x13) return colours_of_mode_13h();
  std::array<Dac::Levels, 256> dac{};
  const auto monitor = mode == 0x0F                 ? monochrome_colour
                       : has_200_line_colours(mode) ? rgbi_colour
                                                    : enhanced_colour;
  for (unsigned lines = 0; lines < 64; ++lines) dac[lines] = levels_of(monitor(lines));
  return dac;
}

}  // namespace retrace
