// The planets on raw TIMER. Four pages keep them free of flicker, yet they stutter: the clock
// moves only every 55 ms.
// Ported from Andreas Meile, "Programmierung butterweicher und flimmerfreier Animationen" (2000).
#include <cstdio>
#include <retrace/basic.hpp>
using namespace qb;

// Beyond the article's listings: the rate of the loop, told however the run ends. It takes no virtual time.
struct LoopRate {
  double start = seconds_since_boot(), seconds = 0;
  int loops = 0;

  void count() {
    ++loops;
    seconds = seconds_since_boot() - start;
  }
  ~LoopRate() {
    if (loops > 0) std::printf("%.1f loops a second (%d in %.2f s)\n", loops / seconds, loops, seconds);
  }
};

namespace program {
Single Pi, t0, t, wPos, w, w1, w2;
Integer n, i, x, y, x1, y1, x2, y2;
void ZeichneBild();

void main() {
  // What never moves is drawn once, on page 4
  Pi = 4_s * ATN(1_s);
  SCREEN(7, _, 4, 4);
  CIRCLE({160, 100}, 118, 15, _, _, 5_s / 6_s);
  PAINT({160, 100}, 15);

  n = 0;
  t0 = TIMER() + 10_s;

  LoopRate rate;
  while (INKEY() == "") {
    t = TIMER() - t0;
    PCOPY(4, n);
    SCREEN(_, _, n, (n - 1) & 3);
    GOSUB(ZeichneBild);
    SCREEN(_, _, _, n);
    n = (n + 1) & 3;
    rate.count();
  }
  END();
}

// What moves, as it stands at time t.
void ZeichneBild() {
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
}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main, {.cpu = "p3"}); }
