// Filling an area, for PAINT and for DRAW's P.
#pragma once

#include <vector>
#include "screen/screen.hpp"

namespace qb::detail {

/// A part of a row that is still to be searched for runs, and the way that the paint was going.
struct Stretch {
  int y, left, right, direction;
};

/// Kept between statements, so that a small PAINT allocates nothing.
struct PaintWorkspace {
  std::vector<Stretch> waiting;
  std::vector<bool> started;  // for each pixel, whether a run that begins there was filled
};

/// Does nothing if the seed is outside the viewport or on the border.
void paint_area(const Screen& screen, Pixel seed, int colour, int border);

}  // namespace qb::detail
