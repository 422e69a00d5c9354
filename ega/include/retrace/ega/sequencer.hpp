// The sequencer, ports 3C4h and 3C5h: the dot clock, and which planes a CPU write reaches.
// Not emulated: reset, and the second character map of 512-glyph text.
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
  int font_address() const { return ((*this)[character_map_select] & 3) * 0x4000; }
};

}  // namespace retrace
