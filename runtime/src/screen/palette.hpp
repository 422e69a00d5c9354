// QBasic's colour numbers, and the card's registers that they go to.
#pragma once

#include <array>
#include <retrace/emu/machine.hpp>

#include "screen/mode.hpp"

namespace qb::detail {

class Palette {
 public:
  explicit Palette(retrace::Machine& machine) : machine_(machine) {}

  /// Call after the BIOS has set the mode.
  void set_mode(const Mode& mode);
  /// Loads QBasic's colours for the mode, a few of which are not the BIOS's.
  void restore_defaults();

  /// 0 to 15 in the 200-line modes, 0 to 63 in those of 350 lines, 0 to 8 in monochrome, and &Hbbggrr with
  /// 6 bits each for the DAC.
  bool has_colour(std::int32_t colour) const;
  void set(int attribute, std::int32_t colour);

  // SCREEN 1's COLOR.
  void set_cga_background(int colour);
  void select_cga_palette(int number);

 private:
  void set_register(int index, int value);

  retrace::Machine& machine_;
  Mode mode_{};
  std::array<std::uint8_t, 16> default_registers_{};
  std::array<retrace::Dac::Levels, 256> default_levels_{};
};

}  // namespace qb::detail
