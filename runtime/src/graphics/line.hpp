// Lines and boxes between pixels, clipped to the viewport. They take time as they draw.
#pragma once

#include "screen/screen.hpp"

namespace qb::detail {

/// A line's pattern: bit 15 is for the next pixel, and the bits go round.
using Style = std::uint16_t;
inline constexpr Style solid_style = 0xFFFF;

/// Gives the style as the next line would go on with it.
template <class L>
Style draw_line(const Screen& screen, Brush<L> brush, Pixel from, Pixel to, Style style = solid_style);

void draw_box(const Screen& screen, int colour, Pixel from, Pixel to, Style style = solid_style);
void fill_box(const Screen& screen, int colour, const Rectangle& box);

}  // namespace qb::detail
