// The attribute controller, port 3C0h (and 3C1h to read on a VGA): the 16 palette registers, blinking
// and pixel panning. Writes alternate between an index and a value; reading 3DAh asks for an index next.
// Not emulated: the border, which lies outside the frames.
#pragma once

#include <cstdint>
#include <retrace/ega/register_file.hpp>

namespace retrace {

class AttributeController : public RegisterFile<0x15> {
 public:
  enum Register { mode_control = 0x10, overscan_colour, colour_plane_enable, pel_panning, colour_select };

  // Bit 5 of an index hands the palette back to the beam; without it the screen is dark.
  static constexpr std::uint8_t show_picture = 0x20;

  void out(std::uint8_t value);
  void expect_index() { index_next_ = true; }
  std::uint8_t index_port() const { return selected() | (showing_ ? show_picture : 0); }

  bool showing() const { return showing_; }
  bool graphics() const { return bit(mode_control, 0); }
  bool line_graphics() const { return bit(mode_control, 2); }
  bool blinking() const { return bit(mode_control, 3); }
  bool split_stops_panning() const { return bit(mode_control, 5); }  // VGA

  // The six colour lines that a pixel value drives. In graphics, blinking turns bit 3 of a pixel on and off:
  // of those that have it, or of all if plane 3 is not enabled.
  std::uint8_t ega_colour(unsigned pixel, bool second_phase = false) const;
  // The same, widened to a DAC entry.
  std::uint8_t dac_entry(unsigned pixel, bool second_phase = false) const;

 private:
  bool index_next_ = true;
  bool showing_ = false;
};

}  // namespace retrace
