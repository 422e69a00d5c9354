// Lesson 4: a backdrop that is drawn once and copied, and four pages in a ring.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

const Integer pages = 4;
const Integer backdrop = 7;
Integer drift, page, shown, stripe, colour;

void mountain(Integer peak, Integer height, Integer rock) {
  Integer y;
  FOR(y, 0, height) {
    const Integer half = y * 3 / 2 + 3 * SIN(y / 4) * y / height;
    LINE({peak - half, 170 - height + y}, STEP({2 * half, 0}), height - y > 62 ? 15_i : rock);
  }
}

void landscape() {
  CIRCLE({270, 35}, 18, 14);
  PAINT({270, 35}, 14);
  mountain(215, 95, 7);
  mountain(70, 80, 8);
  mountain(320, 55, 8);
  LINE({0, 170}, {319, 199}, 2, BF);
}

void balloon(Integer x, Integer y) {
  FOR(stripe, 0, 3) {
    colour = 4 + 10 * (stripe & 1);
    CIRCLE({x, y}, 40, colour, _, _, 7_s / (7 - 2 * stripe));
    PAINT({x, y}, colour);
  }
  LINE({x - 24, y + 33}, {x - 8, y + 58}, 15);
  LINE({x + 24, y + 33}, {x + 8, y + 58}, 15);
  LINE({x - 9, y + 58}, {x + 9, y + 70}, 6, BF);
}

void main() {
  SCREEN(7, _, backdrop, backdrop);
  COLOR(15, 9);
  landscape();

  shown = backdrop;
  while (INKEY() == "") {
    drift = (drift + 1) % 220;
    PCOPY(backdrop, page);
    SCREEN(_, _, page, shown);
    balloon(50 + drift, 80);
    SCREEN(_, _, _, page);
    shown = page;
    page = (page + 1) % pages;
  }
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
