// The planets on raw TIMER. Four pages keep them free of flicker, yet they stutter: the clock
// moves only every 55 ms.
// Ported from Andreas Meile, "Programmierung butterweicher und flimmerfreier Animationen" (2000).
#include <retrace/lab/planets_scene.hpp>

#include "loop_rate.hpp"

namespace planets {
Single t0;
Integer n;

void main() {
  draw_backdrop();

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
}  // namespace planets

int main(int argc, char** argv) { return qb::run(argc, argv, planets::main, {.cpu = "p3"}); }
