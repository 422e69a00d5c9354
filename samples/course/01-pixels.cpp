// Lesson 1: a pixel's colour is four bits, one in each plane.
#include <retrace/basic.hpp>
using namespace qb;

namespace program {

Integer row, column;

void Fill(const Integer& plane, const Integer& left, const Integer& top, const Integer& right,
          const Integer& bottom);

void main() {
  SCREEN(7);
  DEF_SEG(0xA000_h);

  // Four boxes, each written to one plane only.
  Fill(0, 11, 12, 26, 179);
  Fill(1, 19, 20, 34, 187);
  Fill(2, 1, 68, 36, 131);
  Fill(3, 3, 100, 38, 163);
  OUT(0x3C4, 2);
  OUT(0x3C5, 15);

  // Read back the colours that they add up to.
  FOR(row, 7, 19, 4) {
    FOR(column, 7, 31, 8) {
      LOCATE(row, column);
      PRINT.USING("##") << POINT(column * 8, row * 8) << SEMI;
    }
  }
  END();
}

// Sets every bit of one plane in a box. Left and right count bytes of 8 pixels.
void Fill(const Integer& plane, const Integer& left, const Integer& top, const Integer& right,
          const Integer& bottom) {
  PROCEDURE;
  Integer y, x;
  OUT(0x3C4, 2);  // the map mask says which planes a write reaches
  OUT(0x3C5, POW(2, plane));
  FOR(y, top, bottom) {
    FOR(x, left, right) {
      POKE(y * 40 + x, 255);
    }
  }
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
