// What checksums cannot see. The colours were read from pictures of DOSBox's window, in which QBasic had
// run the same statements.
#include <retrace/basic.hpp>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;
using retrace::Adapter;

namespace {

using Colours = std::vector<retrace::Rgb>;

const Colours standard{0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
                       0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};

Colours standard_after(const Colours& first) {
  Colours colours = standard;
  std::ranges::copy(first, colours.begin());
  return colours;
}

/// Draws a pixel of each attribute, and gives their colours on the monitor.
Colours shown(test::Pc& pc, int count = 16, int first = 0, int step = 1) {
  for (int i = 0; i < count; ++i) PSET({i, 6}, first + i * step);
  const retrace::Frame& frame = pc.frame();
  Colours colours;
  for (int i = 0; i < count; ++i) colours.push_back(frame.colour(i, 6));
  return colours;
}

}  // namespace

TEST_CASE("The 16-colour modes start with the standard colours") {
  const int mode = GENERATE(7, 8, 9, 12, 13);
  test::Pc pc(mode < 12 ? GENERATE(Adapter::ega, Adapter::vga) : Adapter::vga);
  SCREEN(mode);
  CHECK(shown(pc) == standard);
}

TEST_CASE("PALETTE picks from 64 colours in SCREEN 0") {
  test::Pc pc(GENERATE(Adapter::ega, Adapter::vga));
  PALETTE(1, 37);
  PALETTE(8, 6);
  for (int colour = 0; colour < 16; ++colour) {
    COLOR(colour);
    PRINT << "█" << SEMI;
  }
  Colours expected = standard_after({0, 0xFF00AA});
  expected[8] = 0xAAAA00;
  const retrace::Frame& frame = pc.frame();
  for (int cell = 0; cell < 16; ++cell) CHECK(frame.colour(cell * frame.width / 80 + 4, 6) == expected[cell]);
}

TEST_CASE("COLOR picks the background and the palette of SCREEN 1") {
  test::Pc pc(GENERATE(Adapter::ega, Adapter::vga));
  SCREEN(1);
  CHECK(shown(pc, 4) == Colours{0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF});
  COLOR(9, 0);
  CHECK(shown(pc, 4) == Colours{0x5555FF, 0x00AA00, 0xAA0000, 0xAA5500});
  COLOR(6, 1);
  PALETTE(2, 12);
  CHECK(shown(pc, 4) == Colours{0xAA5500, 0x00AAAA, 0xFF5555, 0xAAAAAA});
}

TEST_CASE("PALETTE colours the two-colour modes") {
  test::Pc pc(Adapter::vga);
  SCREEN(2);
  PALETTE(0, 1);
  PALETTE(1, 14);
  CHECK(shown(pc, 2) == Colours{0x0000AA, 0xFFFF55});
  SCREEN(11);
  PALETTE(0, 0x200000);
  PALETTE(1, 0x3F15);
  CHECK(shown(pc, 2) == Colours{0x000082, 0x55FF00});
}

TEST_CASE("The same numbers are other colours with 200 lines than with 350") {
  test::Pc pc(GENERATE(Adapter::ega, Adapter::vga));
  const int mode = GENERATE(7, 9);
  SCREEN(mode);
  COLOR(2, 9);
  PALETTE(1, 14);
  PALETTE(2, 6);
  CHECK(shown(pc) == standard_after(mode == 7 ? Colours{0x5555FF, 0xFFFF55, 0xAA5500}
                                              : Colours{0x0000FF, 0xAAAA55, 0xAAAA00}));
  PALETTE();
  CHECK(shown(pc) == standard);
}

TEST_CASE("PALETTE sets the DAC in SCREEN 12 and 13") {
  test::Pc pc(Adapter::vga);
  SCREEN(12);
  PALETTE(1, 0x102030);
  CHECK(shown(pc) == standard_after({0, 0xC38241}));
  SCREEN(13);
  const Colours every_fifteenth{0x0000AA, 0x000000, 0xFFFFFF, 0x7DFF00, 0xFF7DDF, 0x7DFFFF,
                                0xFFEBB6, 0x380071, 0x00711C, 0x713838, 0x384571, 0x617151,
                                0x410030, 0x004141, 0x413820, 0x342C41};
  PALETTE(46, 0x102030);
  CHECK(shown(pc, 1, 46) == Colours{0xC38241});
  PALETTE();
  CHECK(shown(pc, 16, 1, 15) == every_fifteenth);
}

TEST_CASE("PALETTE USING skips -1, and changes nothing if a colour is bad") {
  test::Pc pc;
  SCREEN(9);
  Array<Integer> colours(16);
  for (int i = 0; i <= 16; ++i) colours(i) = -1;
  colours(1) = 52;
  PALETTE_USING(colours(1));
  CHECK(shown(pc) == standard_after({0xFF5500}));
  colours(15) = 64;
  CHECK(test::error_of([&] { PALETTE_USING(colours); }) == 5);
  CHECK(shown(pc) == standard_after({0xFF5500}));
}

TEST_CASE("The monitor shows the visible page, and a flip keeps the palette") {
  test::Pc pc;
  SCREEN(7, _, 2, 0);
  LINE({0, 0}, {319, 199}, 4, BF);
  SCREEN(_, _, 3, 0);
  LINE({0, 0}, {319, 199}, 2, BF);
  PCOPY(2, 5);
  PALETTE(4, 13);
  CHECK(pc.frame().colour(100, 100) == 0);
  SCREEN(_, _, 3, 5);
  CHECK(pc.frame().colour(100, 100) == 0xFF55FF);
  SCREEN(_, _, 3);
  CHECK(pc.frame().colour(100, 100) == 0x00AA00);
}
