// Prints each step that TIMER takes.
// Ported from Andreas Meile, "Programmierung butterweicher und flimmerfreier Animationen" (2000).
#include <retrace/basic.hpp>
using namespace qb;

namespace program {
Single t, t2;

void main() {
  t = TIMER();
  while (INKEY() == "") {
    t2 = TIMER();
    if (t2 != t) {
      PRINT << t2 - t;
      t = TIMER();
    }
  }
}
}  // namespace program

// The steps depend on the time of day. 09:06:08.27 is the first moment that gives the article's.
int main(int argc, char** argv) {
  return qb::run(argc, argv, program::main, {.cpu = "p3", .boot_tick = 596'595});
}
