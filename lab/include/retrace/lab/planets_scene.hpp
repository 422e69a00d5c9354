// Three planets round a seven-pointed star: the scene of Andreas Meile's article "Programmierung
// butterweicher und flimmerfreier Animationen" (2000), ported line for line with his names.
#pragma once

#include <retrace/basic/all.hpp>

namespace planets {

using namespace qb;

inline Single Pi, t, wPos, w, w1, w2;
inline Integer i, x, y, x1, y1, x2, y2;

// What never moves is drawn once, on page 4.
inline void draw_backdrop() {
  Pi = 4_s * ATN(1_s);
  SCREEN(7, _, 4, 4);
  CIRCLE({160, 100}, 118, 15, _, _, 5_s / 6_s);
  PAINT({160, 100}, 15);
}

// What moves, as it stands at time t.
inline void ZeichneBild() {
  // The planets
  wPos = t * .5_s * Pi;
  FOR(i, 0, 2) {
    w = wPos + CSNG(i) * 2_s * Pi / 3_s;
    x = 160 + CINT(96_s * COS(w));
    y = 100 + CINT(80_s * SIN(w));
    CIRCLE({x, y}, 21, 3 + i, _, _, 5_s / 6_s);
    PAINT({x, y}, 3 + i);
  }
  // The star, then its points
  wPos = t * -Pi;
  FOR(i, 0, 6) {
    w1 = wPos + CSNG(i) * 4_s * Pi / 7_s;
    x1 = 160 + CINT(66_s * COS(w1));
    y1 = 100 + CINT(55_s * SIN(w1));
    w2 = wPos + CSNG(i + 1) * 4_s * Pi / 7_s;
    x2 = 160 + CINT(66_s * COS(w2));
    y2 = 100 + CINT(55_s * SIN(w2));
    LINE({x1, y1}, {x2, y2}, 3);
  }
  FOR(i, 0, 6) {
    w1 = wPos + CSNG(i) * 4_s * Pi / 7_s;
    x1 = 160 + CINT(54_s * COS(w1));
    y1 = 100 + CINT(45_s * SIN(w1));
    PAINT({x1, y1}, 5 + i, 3);
  }
}

}  // namespace planets
