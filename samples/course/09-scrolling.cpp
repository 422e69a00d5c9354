// Lesson 9: the town stays where it is in memory. The card is told where to start reading.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

const Integer RowBytes = 120;  // three screens wide
Integer star, plot, floors, speed, x;

void Tower(const Integer& left, const Integer& top, const Integer& bytes);

void main() {
  SCREEN(7);
  PALETTE(3, 14);
  OUT(0x3D4, 0x13);  // the length of a row in memory, in words
  OUT(0x3D5, IDIV(RowBytes, 2));

  // LINE and PSET know only 320 pixels, so the town is POKEd.
  DEF_SEG(0xA000_h);
  FOR(star, 1, 250) {
    POKE(INT(RND() * 130 * RowBytes), POW(2, star & 7));
  }
  FOR(plot, 0, RowBytes - 5, 5) {
    floors = 4 + INT(RND() * 14);
    Tower(plot, 200 - floors * 8, 3 + INT(RND() * 2));
  }

  speed = 1;
  while (INKEY() == "") {
    x = x + speed;
    if ((x <= 0) | (x >= RowBytes * 8 - 320)) speed = -speed;
    WAIT(0x3DA, 8, 8);
    OUT(0x3D4, 0xD);  // the start address moves by 8 pixels, from the next retrace on
    OUT(0x3D5, IDIV(x, 8));
    WAIT(0x3DA, 8);
    OUT(0x3C0, 0x33);  // panning moves by 0 to 7 more, at once
    OUT(0x3C0, x & 7);
  }
}

// The wall is plane 0, and lit windows are plane 1.
void Tower(const Integer& left, const Integer& top, const Integer& bytes) {
  PROCEDURE;
  Integer column, y, lit;
  OUT(0x3C4, 2);
  FOR(column, left, left + bytes - 1) {
    FOR(y, top, 199) {
      OUT(0x3C5, 15);
      POKE(y * RowBytes + column, 0);
      OUT(0x3C5, 1);
      POKE(y * RowBytes + column, 255);
      if ((y - top) % 8 == 0) lit = RND() < .5_s;
      OUT(0x3C5, 2);
      if (lit & ((y - top) % 8 > 3)) POKE(y * RowBytes + column, 0x3C);
    }
  }
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
