// How drawing statements and a program's own OUTs meet at the card's registers.
//
// In the 16-colour modes QBasic draws through the card, and sets only the registers that it needs. So a
// map mask or an XOR that a program has set works on the next stroke, which then resets both. A stroke is a
// line, a circle, a side of a box or a row of a filled one. PSET resets neither, and nor does a line that
// misses the viewport.
#pragma once

#include "screen/arguments.hpp"
#include "screen/screen.hpp"

namespace qb::detail {

Brush<Planar> brush_through_card(const retrace::Registers& registers, std::uint32_t pixels);

/// The brush that draws a cell of pixels as the card would now.
template <class L>
Brush<L> brush_for(const Screen& screen, typename L::Cell pixels) {
  if constexpr (L::format == Format::planar) {
    if (!screen.write_path.is_standard()) [[unlikely]] {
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
  screen.write_path.after_stroke();
  screen.surface.catch_up();
  return brush;
}

/// Resolves a colour argument, and makes it DRAW's current colour too.
inline int choose_colour(Screen& screen, Optional colour) {
  const int given = colour.integer_or(-1);
  return screen.turtle.colour = given == -1 ? screen.foreground() : screen.drawable(given);
}

}  // namespace qb::detail
