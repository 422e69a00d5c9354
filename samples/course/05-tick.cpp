// Lesson 5: TIMER stands still for 55 ms, and then jumps.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

Single t0, t;
Integer n, x, work;

void main() {
  SCREEN(7);

  while (INKEY() == "") {
    CLS();
    PRINT << "TIMER, loop by loop";
    t0 = TIMER();
    FOR(n, 0, 63) {
      t = TIMER() - t0;
      if (t < 0) t = t + 86400;  // past midnight
      LINE({x, 16}, STEP({15, 12}), 0, BF);
      x = t * 280;
      LINE({x, 16}, STEP({15, 12}), 12, BF);
      LINE({n * 5, 199}, STEP({3, -t * 140}), 12, BF);
      FOR(work, 1, 3500) {
      }  // stands for the rest of a game
    }
  }
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
