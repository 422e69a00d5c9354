// Lesson 4: a backdrop that is drawn once and copied, and four pages in a ring.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

const Integer Pages = 4;
const Integer Backdrop = 7;
Integer shown, drift, page;

void Landscape();
void Mountain(const Integer& peak, const Integer& height, const Integer& rock);
void Balloon(const Integer& x, const Integer& y);

void main() {
  SCREEN(7, _, Backdrop, Backdrop);
  COLOR(15, 9);
  Landscape();

  shown = Backdrop;
  while (INKEY() == "") {
    drift = (drift + 1) % 220;
    PCOPY(Backdrop, page);
    SCREEN(_, _, page, shown);
    Balloon(50 + drift, 80);
    SCREEN(_, _, _, page);
    shown = page;
    page = (page + 1) % Pages;
  }
}

void Landscape() {
  PROCEDURE;
  CIRCLE({270, 35}, 18, 14);
  PAINT({270, 35}, 14);
  Mountain(215, 95, 7);
  Mountain(70, 80, 8);
  Mountain(320, 55, 8);
  LINE({0, 170}, {319, 199}, 2, BF);
}

void Mountain(const Integer& peak, const Integer& height, const Integer& rock) {
  PROCEDURE;
  Integer y, half, colour;
  FOR(y, 0, height) {
    half = y * 3 / 2 + 3 * SIN(y / 4) * y / height;
    if (height - y > 62) {
      colour = 15;
    } else {
      colour = rock;
    }
    LINE({peak - half, 170 - height + y}, STEP({2 * half, 0}), colour);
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
