#include <retrace/ega/dac.hpp>

namespace retrace {

std::uint8_t Dac::in(std::uint16_t port) {
  if (port == 0x3C6) return pixel_mask_;
  if (port == 0x3C7) return reading_ ? 3 : 0;
  if (port == 0x3C8) return write_entry_;
  const std::uint8_t level = entries_[read_entry_][component_];
  if (++component_ == 3) {
    component_ = 0;
    ++read_entry_;
  }
  return level;
}

void Dac::out(std::uint16_t port, std::uint8_t value) {
  if (port == 0x3C6) {
    pixel_mask_ = value;
  } else if (port == 0x3C9) {
    incoming_[component_] = value & 63;
    if (++component_ == 3) {
      component_ = 0;
      entries_[write_entry_++] = incoming_;
    }
  } else {
    // The chip has one address register, which a read leaves one entry ahead.
    reading_ = port == 0x3C7;
    if (reading_) read_entry_ = value++;
    write_entry_ = value;
    component_ = 0;
  }
}

Rgb Dac::colour(std::uint8_t entry) const {
  Rgb rgb = 0;
  for (const std::uint8_t level : entries_[entry & pixel_mask_]) rgb = rgb << 8 | level << 2 | level >> 4;
  return rgb;
}

}  // namespace retrace
