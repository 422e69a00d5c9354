#include <array>
#include <retrace/emu/fonts.hpp>

namespace retrace {
namespace {

constexpr std::array<std::uint8_t, 256 * 8> font_8{
#include "cp437-8x8.bin.inc"
};
constexpr std::array<std::uint8_t, 256 * 14> font_14{
#include "cp437-8x14.bin.inc"
};
constexpr std::array<std::uint8_t, 256 * 16> font_16{
#include "cp437-8x16.bin.inc"
};

}  // namespace

std::span<const std::uint8_t> rom_font(int height) {
  if (height == 16) return font_16;
  if (height == 14) return font_14;
  return font_8;
}

}  // namespace retrace
