// The planets with TIMER behind a low-pass filter over its last 64 readings: no stutter.
// Ported from Andreas Meile, "Programmierung butterweicher und flimmerfreier Animationen" (2000).
#include <retrace/lab/planets_scene.hpp>

#include "loop_rate.hpp"

namespace planets {
Single t0, ts, tRohNeu;
Integer n, h;
Array<Single> tRoh(63);

void main() {
  draw_backdrop();

  n = 0;
  t0 = TIMER() + 10_s;

  ts = 0_s;
  FOR(i, 0, 63) {
    tRoh(i) = TIMER() - t0;
    ts = ts + tRoh(i);
  }
  t = TIMER() - t0;
  h = 0;

  LoopRate rate;
  while (INKEY() == "") {
    tRohNeu = TIMER() - t0;
    t = t + (64_s * tRohNeu - ts) / 2080_s;
    ts = ts - tRoh(h) + tRohNeu;
    tRoh(h) = tRohNeu;
    h = (h + 1) & 63;
    PCOPY(4, n);
    SCREEN(_, _, n, (n - 1) & 3);
    GOSUB(ZeichneBild);
    SCREEN(_, _, _, n);
    n = (n + 1) & 3;
    rate.count();
  }
  END();
}
}  // namespace planets

int main(int argc, char** argv) { return qb::run(argc, argv, planets::main, {.cpu = "p3"}); }
