// Filling an area, for PAINT and for DRAW's P.
#pragma once

#include "screen/screen.hpp"

namespace qb::detail {

/// Does nothing if the seed is outside the viewport or on the border.
void paint_area(const Screen& screen, Pixel seed, int colour, int border);

}  // namespace qb::detail
