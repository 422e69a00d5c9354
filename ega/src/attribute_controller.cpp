#include <retrace/ega/attribute_controller.hpp>

namespace retrace {

void AttributeController::out(std::uint8_t value) {
  if (index_next_) {
    select(value & 0x1F);
    showing_ = (value & show_picture) != 0;
  } else if (selected() >= mode_control || !showing_) {
    write(value);
  }
  index_next_ = !index_next_;
}

std::uint8_t AttributeController::ega_colour(unsigned pixel, bool second_phase) const {
  unsigned index = pixel & (*this)[colour_plane_enable] & 15;
  if (second_phase && graphics() && blinking()) index = bit(colour_plane_enable, 3) ? index & 7 : index | 8;
  return (*this)[static_cast<int>(index)] & 0x3F;
}

std::uint8_t AttributeController::dac_entry(unsigned pixel, bool second_phase) const {
  const int from_palette = bit(mode_control, 7) ? 0x0F : 0x3F;
  return static_cast<std::uint8_t>((ega_colour(pixel, second_phase) & from_palette) |
                                   ((*this)[colour_select] << 4 & ~from_palette));
}

}  // namespace retrace
