// How drawing statements and a program's own OUTs meet at the card's registers.
//
// In the 16-colour modes QBasic draws through the card, and sets only the registers that it needs. So a
// map mask or an XOR that a program has set works on the next stroke, which then resets both. A stroke is a
// line, a circle, a side of a box or a row of a filled one. PSET resets neither.
#pragma once

#include "screen/arguments.hpp"
#include "screen/screen.hpp"

namespace qb::detail {

/// Leaves the sequencer and the graphics controller as a drawing statement does.
void reset_write_path(const Screen& screen);

/// The same, for a statement that reads the planes one by one: PEEK goes on with the last of them.
void finish_with_plane(const Screen& screen, std::uint8_t plane);

Brush<Planar> brush_through_card(const retrace::Registers& registers, std::uint32_t pixels);

inline bool card_copies(const retrace::Registers& registers) {
  return registers.sequencer[retrace::Sequencer::map_mask] == 15 &&
         registers.graphics[retrace::GraphicsController::data_rotate] == 0;
}

/// The brush that draws a cell of pixels as the card would now.
template <class L>
Brush<L> brush_for(const Screen& screen, typename L::Cell pixels) {
  if constexpr (L::format == Format::planar) {
    if (!card_copies(screen.registers())) [[unlikely]] {
      const auto [clears, flips] = brush_through_card(screen.registers(), pixels);
      return {clears, flips};
    }
  }
  return Brush<L>::copying(pixels);
}

/// The brush for a stroke, with the surface ready to be drawn on.
template <class L>
Brush<L> take_brush(const Screen& screen, int colour) {
  const Brush<L> brush = brush_for<L>(screen, L::solid(colour));
  reset_write_path(screen);
  screen.surface.catch_up();
  return brush;
}

/// A colour argument. DRAW goes on with it.
inline int choose_colour(Screen& screen, Optional colour) {
  const int given = colour.integer_or(-1);
  return screen.turtle.colour = given == -1 ? screen.foreground() : screen.drawable(given);
}

}  // namespace qb::detail
