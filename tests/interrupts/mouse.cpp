// What a user's mouse does. The suites "interrupts" and "services" hold the rest to recordings.
#include <list>
#include <retrace/host/output_file.hpp>
#include <retrace/runner/key_script.hpp>

#include "helpers.hpp"

using namespace qb;
using namespace test;
using retrace::Mouse;

namespace {

CpuRegisters driver(std::uint16_t ax, std::uint16_t bx = 0, std::uint16_t cx = 0, std::uint16_t dx = 0) {
  return interrupt(0x33, {ax, bx, cx, dx});
}

std::array<int, 3> answer(std::uint16_t ax, std::uint16_t bx = 0) {
  const CpuRegisters out = driver(ax, bx);
  return {out.bx, static_cast<std::int16_t>(out.cx), static_cast<std::int16_t>(out.dx)};
}

struct PcWithMouse {
  void play(std::string_view text) {
    retrace::KeyScript& script = scripts.emplace_back(text, pc.machine.inputs());
    pc.machine.attach(script);
    while (script.may_type()) pc.machine.wait_for_event();
    pc.machine.wait_until(pc.machine.now() + retrace::Time{1});
  }

  std::list<retrace::KeyScript> scripts;
  Pc pc{Adapter::vga};
};

}  // namespace

TEST_CASE_METHOD(PcWithMouse, "A script counts in the mode's pixels") {
  const auto [mode, x, y] =
      GENERATE(table<int, int, int>({{0, 96, 48}, {1, 200, 50}, {9, 100, 50}, {13, 200, 50}}));
  SCREEN(mode);
  driver(0);
  play("{mouse 100 50}");
  CHECK(answer(3) == std::array{0, x, y});
  CHECK(read_mouse().x == (mode == 0 ? 96 : 100));
}

TEST_CASE_METHOD(PcWithMouse, "Presses and releases are counted with their places, once") {
  SCREEN(12);
  driver(0);
  play("{click}{click right}{mouse 10 20}{press}{mouse 30 40}{release}{press middle}");
  CHECK(driver(3).bx == 4);
  CHECK(answer(5) == std::array{2, 10, 20});
  CHECK(answer(6) == std::array{2, 30, 40});
  CHECK(answer(5, 1) == std::array{1, 320, 240});
  CHECK(answer(5)[0] == 0);
}

TEST_CASE_METHOD(PcWithMouse, "Motion is counted beyond the range, which holds the pointer") {
  SCREEN(12);
  driver(0);
  driver(7, 0, 300, 340);
  play("{mouse 100 250}");
  CHECK(answer(3) == std::array{0, 300, 250});
  CHECK(answer(11) == std::array{0, -220, 20});
  driver(15, 0, 4, 4);
  play("{mouse 110 250}");
  CHECK(answer(11) == std::array{0, 5, 0});
}

TEST_CASE_METHOD(PcWithMouse, "The pointer follows the mouse, and leaves the picture whole") {
  SCREEN(GENERATE(1, 2, 7, 8, 9, 11, 12, 13));
  for (int x = 0; x < 320; x += 3) LINE({x, 0}, {319 - x, 199}, x);
  const auto before = std::make_unique<retrace::VideoMemory>(pc.machine.video_memory());
  show_mouse_pointer();
  play("{mouse 315 195}{mouse 0 0}{mouse 9999 9999}{mouse 50 60}");
  CHECK(POINT(50, 63).value() == 0);
  CHECK(POINT(51, 63).value() != 0);
  show_mouse_pointer(false);
  CHECK((pc.machine.video_memory() == *before));
}

TEST_CASE_METHOD(PcWithMouse, "A script waits for a slow program to start the driver") {
  pc.machine.attach(scripts.emplace_back("{mouse 100 50}{click}", pc.machine.inputs()));
  SLEEP(2);
  SCREEN(13);
  driver(0);
  MouseReading reading{};
  while (!reading.left && seconds_since_boot() < 4) reading = read_mouse();
  CHECK(std::array{reading.x, reading.y, reading.left_clicks} == std::array{100, 50, 1});
}

TEST_CASE_METHOD(PcWithMouse, "The screen stands for the range of a program that counts in its own units") {
  SCREEN(13);
  const auto [right, shown, x] = GENERATE(table<int, bool, int>({{639, false, 320},
                                                                 {640, false, 320},
                                                                 {400, false, 320},
                                                                 {319, false, 160},
                                                                 {1279, false, 640},
                                                                 {1279, true, 320}}));
  driver(0);
  driver(7, 0, 0, static_cast<std::uint16_t>(right));
  if (shown) driver(1);
  pc.machine.mouse().move_across(0.5, 0.25);
  CHECK(answer(3) == std::array{0, x, 50});
}

TEST_CASE("A bad word for the mouse is refused with an example") {
  for (const char* bad : {"{mouse}", "{mouse 1}", "{mouse 1 2 3}", "{mouse -1 2}", "{mouse 1,2}",
                          "{mouse 1.5 2}", "{mouse 1 99999}"})
    CHECK_THROWS_WITH(retrace::parse_keys(bad), ContainsSubstring("as in {mouse 100 50}"));
  CHECK_THROWS_WITH(retrace::parse_keys("a{click 3}"),
                    ContainsSubstring("character 2: the mouse has no button '3'"));
}
