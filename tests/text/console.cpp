#include "helpers.hpp"

using namespace qb;
using retrace::BiosData;
using test::row_text;

namespace {

// How many different pictures the monitor shows in a second.
bool picture_changes(test::Pc& pc) {
  const auto first = pc.frame().pixels;
  for (int frame = 0; frame < 30; ++frame) {
    if (pc.frame().pixels != first) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("Text lies at B800 with its attribute, page by page") {
  test::Pc pc;
  SCREEN(0, _, 1, 0);
  COLOR(30, 1);
  LOCATE(2, 3);
  PRINT << "A" << SEMI;
  CHECK(pc.machine.peek(0xB9000 + 164) == 'A');
  CHECK(pc.machine.peek(0xB9000 + 165) == 0x9E);
  CHECK(pc.machine.peek(0xB8000 + 164) == ' ');
  CHECK(pc.machine.bios_data().word(BiosData::cursor_positions + 2) == 0x0103);
}

TEST_CASE("Scrolling text leaves the font alone") {
  test::Pc pc;
  PRINT << "Shapes";
  const auto before = pc.frame().pixels;
  for (int line = 0; line < 40; ++line) PRINT << line;
  CLS();
  PRINT << "Shapes";
  CHECK(pc.frame().pixels == before);
}

TEST_CASE("The cursor blinks once LOCATE turns it on, and so does COLOR 16 and up") {
  test::Pc pc(GENERATE(retrace::Adapter::ega, retrace::Adapter::vga));
  SCREEN(7);
  SCREEN(0);
  PRINT << "steady";
  CHECK_FALSE(picture_changes(pc));
  LOCATE(_, _, 1);
  CHECK(picture_changes(pc));
  LOCATE(_, _, 0);
  CHECK_FALSE(picture_changes(pc));
  COLOR(23);
  PRINT << "blinking";
  CHECK(picture_changes(pc));
}

TEST_CASE("On the p3 a PRINT that scrolls takes under half a tick") {
  test::Pc pc({.cpu = retrace::Cpu::parse("p3").value()});
  SCREEN(GENERATE(0, 7));
  LOCATE(24, 1);
  const retrace::Time start = pc.machine.now();
  PRINT << 5.078125E-02F;
  CHECK(pc.machine.now() - start < std::chrono::milliseconds(27));
}

TEST_CASE("INPUT asks again and changes nothing until the whole answer is good") {
  test::Pc pc;
  Integer count = 9;
  String name;
  pc.type("1,a,b\r");
  CHECK_THROWS_AS(INPUT("Who", count, name), retrace::Stop);
  CHECK(count.value() == 9);
  CHECK(pc.transcript == "Who? 1,a,b\n\nRedo from start\nWho? ");
}

TEST_CASE("Hosts get the edited line, not the keys") {
  test::Pc pc;
  String line;
  pc.type("cax\bt\r");
  LINE_INPUT("> ", line);
  CHECK(pc.transcript == "> cat\n");
  CHECK(row_text(1) == "> cat");
}

TEST_CASE("A typed line stops growing at 255 characters") {
  test::Pc pc;
  KEY(1, "\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t");
  for (int press = 0; press < 3; ++press) {
    pc.machine.keyboard().press(pc.machine.now(), {retrace::scan::f1});
    pc.machine.keyboard().release({retrace::scan::f1});
  }
  pc.type("\r");
  String line;
  LINE_INPUT(line);
  CHECK(line.size() == 255);
}

TEST_CASE("The cursor of INPUT leaves a picture as it found it") {
  test::Pc pc;
  SCREEN(9);
  LINE({0, 0}, {100, 100}, 5, BF);
  const auto before = pc.frame().pixels;
  String line;
  pc.type("\r");
  LINE_INPUT(line);
  CHECK(pc.frame().pixels == before);
}

TEST_CASE("After a long run of short lines, whatever is put to their right scrolls too") {
  test::Pc pc;
  SCREEN(9);
  for (int line = 0; line < 100; ++line) PRINT << line;
  switch (GENERATE(0, 1, 2)) {
    case 0: PSET({600, 140}); break;
    case 1: pc.machine.poke(0xA0000 + 140 * 80 + 75, 0x80); break;
    default: LOCATE(11, 76); PRINT << "█" << SEMI;
  }
  LOCATE(24, 1);
  PRINT;
  CHECK(POINT(600, 126).value() == 15);
  CHECK(POINT(600, 140).value() == 0);
  CHECK(row_text(22) == " 99");
}
