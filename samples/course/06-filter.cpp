// Lesson 6: a weighted mean of the last readings turns TIMER's stairs into a ramp.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

LowPass filter(16);
Single t0, raw, smooth;
Integer n, work, raw_x, smooth_x;

void move_box(Integer& x, Integer y, Single t, Integer colour) {
  LINE({x, y}, STEP({15, 12}), 0, BF);
  x = t * 280;
  LINE({x, y}, STEP({15, 12}), colour, BF);
}

void main() {
  SCREEN(7);
  while (INKEY() == "") {
    CLS();
    PRINT << "TIMER (red) and the filter (green)";
    filter.reset();
    t0 = TIMER();
    FOR(n, 0, 63) {
      raw = TIMER() - t0;
      if (raw < 0) raw = raw + 86400;  // past midnight
      smooth = filter.add(raw);
      move_box(raw_x, 16, raw, 12);
      move_box(smooth_x, 32, smooth, 10);
      LINE({n * 5, 199}, STEP({3, -raw * 140}), 12, BF);
      LINE({n * 5, 199}, STEP({3, -smooth * 140}), 10, BF);
      FOR(work, 1, 3000) {
      }  // stands for the rest of a game
    }
  }
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
