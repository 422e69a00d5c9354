// Lesson 8: the picture is drawn once. Only the meaning of its colour numbers moves.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

Array<Integer> wheel(14);
Integer i, ring, radius, x, y, frame, turn;
void load_data();

void main() {
  load_data();
  FOR(i, 0, 14) {
    READ(wheel(i));
  }

  SCREEN(9);
  FOR(ring, 0, 29) {
    radius = 440 * POW(.88_s, ring);
    x = 320 + (440 - radius) / 4;
    y = 175 - (440 - radius) / 12;
    CIRCLE({x, y}, radius, 1 + ring % 15);
    PAINT({x, y}, 1 + ring % 15);
  }

  while (INKEY() == "") {
    FOR(frame, 1, 3) {
      WAIT(0x3DA, 8, 8);
      WAIT(0x3DA, 8);
    }
    turn = (turn + 1) % 15;
    FOR(i, 0, 14) {
      PALETTE(1 + i, wheel((i + turn) % 15));
    }
  }
}

void load_data() { DATA("36, 52, 38, 54, 22, 18, 26, 27, 43, 25, 9, 41, 45, 37, 44"); }

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
