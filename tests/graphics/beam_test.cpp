// Long statements take their time as they go, so the beam can catch them half done.
#include <retrace/basic.hpp>
#include <retrace/runtime.hpp>

#include "support/catch.hpp"

using namespace qb;

namespace {

/// Counts the frames in which a column of the picture is only partly white.
struct Watcher : retrace::Host {
  void show(const retrace::Frame& frame) override {
    int white = 0;
    for (int y = 0; y < frame.height; ++y) white += frame.colour(300, y) == 0xFFFFFF ? 1 : 0;
    if (white > 0 && white < frame.height) ++half_drawn;
  }

  int half_drawn = 0;
};

}  // namespace

TEST_CASE("The beam catches long statements half done") {
  Watcher watcher;
  retrace::Machine machine;
  Runtime runtime(machine);
  machine.attach(watcher);
  SCREEN(9, _, 1, 0);
  LINE({0, 0}, {639, 349}, 15, BF);
  Array<Integer> image(10000);
  GET({280, 0}, {319, 349}, image);
  SCREEN(_, _, 0, 0);
  const int statement = GENERATE(range(0, 5));
  CAPTURE(statement);
  machine.scan_from(machine.now());

  // Whether the beam and a statement cross depends on where the beam is at the start.
  int caught = 0;
  for (int line = 0; line < 360; line += 60) {
    LINE({0, 0}, {639, 349}, statement == 4 ? 15 : 0, BF);
    machine.settle_picture();
    machine.wait_until(machine.now() + machine.card().beam().timing().line * line);
    watcher.half_drawn = 0;
    switch (statement) {
      case 0: LINE({0, 0}, {639, 349}, 15, BF); break;
      case 1: PAINT({300, 200}, 15); break;
      case 2: PUT({280, 0}, image); break;
      case 3: PCOPY(1, 0); break;
      default: CLS();
    }
    machine.settle_picture();
    caught += watcher.half_drawn;
  }
  CHECK(caught >= 1);
}
