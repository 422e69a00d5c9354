#include "screen/palette.hpp"

#include <numeric>

namespace qb::detail {
namespace {

constexpr int overscan_register = 0x11;

/// The colour lines for one of the 16 colours of a 200-line monitor, whose intensity is on line 4.
constexpr int rgbi_lines(int colour) { return colour < 8 ? colour : colour | 0x10; }

constexpr retrace::Dac::Levels levels_of(std::uint32_t red, std::uint32_t green, std::uint32_t blue) {
  return {static_cast<std::uint8_t>(red & 63), static_cast<std::uint8_t>(green & 63),
          static_cast<std::uint8_t>(blue & 63)};
}

constexpr retrace::Dac::Levels levels_of(retrace::Rgb rgb) {
  return levels_of(rgb >> 18, rgb >> 10, rgb >> 2);
}

}  // namespace

void Palette::set_mode(const Mode& mode) {
  mode_ = mode;
  const retrace::Registers& registers = machine_.card().registers();
  for (int index = 0; index < 16; ++index) default_registers_[index] = registers.attributes[index];
  if (mode.number == 1) default_registers_ = {0x00, 0x3B, 0x3D, 0x3F};
  if (mode.number == 2) default_registers_ = {0x00, 0x3F};
  if (mode.number == 11) std::fill(default_registers_.begin() + 1, default_registers_.end(), 0x0F);
  if (mode.number == 12) std::iota(default_registers_.begin(), default_registers_.end(), 0);
  if (mode.has_dac()) {
    for (int entry = 0; entry < 256; ++entry) {
      default_levels_[entry] = levels_of(entry < 16 ? retrace::rgbi_colour(rgbi_lines(entry))
                                                    : registers.dac.colour(static_cast<std::uint8_t>(entry)));
    }
  }
}

void Palette::restore_defaults() {
  for (int index = 0; index < 16; ++index) set_register(index, default_registers_[index]);
  set_register(overscan_register, 0);
  if (!mode_.has_dac()) return;
  for (int entry = 0; entry < std::max(mode_.colours, 16); ++entry) {
    machine_.video_bios().set_dac(static_cast<std::uint8_t>(entry), default_levels_[entry]);
  }
}

bool Palette::has_colour(std::int32_t colour) const {
  if (mode_.is_monochrome()) return colour >= 0 && colour <= 8;
  const std::int32_t bits = mode_.has_dac() ? 0x3F3F3F : mode_.height == 200 ? 15 : 63;
  return (colour & ~bits) == 0;
}

void Palette::set(int attribute, std::int32_t colour) {
  if (mode_.has_dac()) {
    const int entry = mode_.number == 11 ? default_registers_[attribute] : attribute;
    machine_.video_bios().set_dac(static_cast<std::uint8_t>(entry),
                                  levels_of(colour, colour >> 8, colour >> 16));
  } else if (mode_.is_monochrome()) {
    // A colour is two shades, which the card shows in turn.
    static constexpr std::array shades{0x00, 0x08, 0x18};
    const int index = (attribute & 1) | (attribute & 2) << 1;
    set_register(index, shades.at(colour / 3));
    set_register(index + 8, shades.at(colour % 3));
  } else {
    set_register(attribute, mode_.height == 200 ? rgbi_lines(colour) : colour);
  }
}

void Palette::set_cga_background(int colour) {
  set_register(0, rgbi_lines(colour & 15));
  set_register(overscan_register, rgbi_lines(colour & 15));
}

// Green, red and brown, or cyan, magenta and grey: dimmer than the colours that the mode starts with.
void Palette::select_cga_palette(int number) {
  for (int attribute = 1; attribute <= 3; ++attribute) set_register(attribute, 2 * attribute + (number & 1));
}

void Palette::set_register(int index, int value) {
  machine_.video_bios().set_attribute_register(index, static_cast<std::uint8_t>(value));
}

}  // namespace qb::detail
