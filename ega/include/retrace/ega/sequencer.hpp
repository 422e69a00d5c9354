// The sequencer, ports 3C4h and 3C5h: the dot clock, and which planes a CPU write reaches.
// Not emulated: reset.
#pragma once

#include <retrace/ega/register_file.hpp>

namespace retrace {

class Sequencer : public RegisterFile<5> {
 public:
  enum Register { reset, clocking_mode, map_mask, character_map_select, memory_mode };

  int dots_per_character() const { return bit(clocking_mode, 0) ? 8 : 9; }
  bool half_dot_clock() const { return bit(clocking_mode, 3); }
  bool screen_off() const { return bit(clocking_mode, 5); }  // VGA
  bool odd_even() const { return !bit(memory_mode, 2); }
  bool chain_4() const { return bit(memory_mode, 3); }  // VGA

  // Where in plane 2 the glyphs lie. Bit 3 of a cell's attribute chooses between two fonts, which are usually
  // the same one. A VGA has room for four more, between the EGA's four.
  int font_address(unsigned attribute, bool vga) const {
    const int select = (attribute & 8) != 0 ? 1 : 0;
    const int font = (*this)[character_map_select] >> 2 * select & 3;
    return font * 0x4000 + (vga && bit(character_map_select, 4 + select) ? 0x2000 : 0);
  }
};

}  // namespace retrace
