// Lesson 3: drawing on one page while the monitor shows the other.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

Integer drift, page, work;

void Balloon(const Integer& x, const Integer& y);

void main() {
  SCREEN(7);
  COLOR(15, 9);

  while (INKEY() == "") {
    drift = (drift + 1) % 220;
    SCREEN(_, _, page, 1 - page);
    CLS();
    Balloon(50 + drift, 80);
    FOR(work, 1, 1400) {
    }                       // stands for the rest of a game
    SCREEN(_, _, _, page);  // only asks; the card flips at the next retrace
    page = 1 - page;
  }
}

void Balloon(const Integer& x, const Integer& y) {
  PROCEDURE;
  Integer stripe, colour;
  FOR(stripe, 0, 3) {
    colour = 4 + 10 * (stripe & 1);
    CIRCLE({x, y}, 40, colour, _, _, 7 / (7 - 2 * stripe));
    PAINT({x, y}, colour);
  }
  LINE({x - 24, y + 33}, {x - 8, y + 58}, 15);
  LINE({x + 24, y + 33}, {x + 8, y + 58}, 15);
  LINE({x - 9, y + 58}, {x + 9, y + 70}, 6, BF);
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
