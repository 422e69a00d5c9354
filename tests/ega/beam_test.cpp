#include <algorithm>

#include "support/bare_pc.hpp"
#include "support/catch.hpp"

using namespace retrace;
using test::BarePc;

namespace {

void fill_page(BarePc& pc, int page, int colour) {
  std::fill_n(&pc.machine.video_memory_to_change()[page * 0x2000], 8000, plane_mask(colour));
}

// The colour number of a frame that has only one, else -1.
int only_colour(const Frame& frame) {
  return std::ranges::count(frame.pixels, frame.pixels[0]) == std::ssize(frame.pixels) ? frame.pixels[0] : -1;
}

}  // namespace

TEST_CASE("size and rate come from the registers") {
  struct Mode {
    Adapter adapter;
    int number, width, height;
    double hertz;
  };
  constexpr Adapter ega = Adapter::ega;
  constexpr Adapter vga = Adapter::vga;
  for (const Mode& mode : std::initializer_list<Mode>{{ega, 0x03, 640, 350, 59.702},
                                                      {ega, 0x04, 320, 200, 59.923},
                                                      {ega, 0x06, 640, 200, 59.923},
                                                      {ega, 0x0D, 320, 200, 59.923},
                                                      {ega, 0x0E, 640, 200, 59.923},
                                                      {ega, 0x10, 640, 350, 59.702},
                                                      {vga, 0x03, 720, 400, 70.087},
                                                      {vga, 0x04, 320, 200, 70.086},
                                                      {vga, 0x0D, 320, 200, 70.086},
                                                      {vga, 0x10, 640, 350, 70.086},
                                                      {vga, 0x12, 640, 480, 59.940},
                                                      {vga, 0x13, 320, 200, 70.086}}) {
    CAPTURE(mode.number);
    BarePc pc(mode.number, {.adapter = mode.adapter});
    const Frame& frame = pc.settled_frame();
    CHECK(frame.width == mode.width);
    CHECK(frame.height == mode.height);
    CHECK(1 / to_seconds(frame.period) == Approx(mode.hertz).margin(0.001));
  }
  CHECK(BarePc(0x0D).settled_frame().period == PitClocks{19'912});
}

TEST_CASE("the status port follows the beam") {
  BarePc pc(0x0D);
  const auto status_at = [&pc](int line, int percent) {
    pc.go_to_line(line);
    pc.machine.wait_until(pc.machine.now() + pc.machine.card().beam().timing().line * percent / 100);
    return pc.machine.in(0x3DA);
  };
  CHECK(status_at(10, 69) == 0);
  CHECK(status_at(11, 71) == 1);
  CHECK(status_at(224, 10) == 1);
  CHECK(status_at(225, 10) == 9);
  CHECK(status_at(227, 99) == 9);
  CHECK(status_at(228, 0) == 1);
}

TEST_CASE("a flip shows from the frame after the next retrace, never in mid-frame") {
  const int line = GENERATE(1, 100, 199, 224, 225, 261);
  CAPTURE(line);
  BarePc pc(0x0D);
  fill_page(pc, 0, 1);
  fill_page(pc, 5, 2);
  pc.machine.scan_from(pc.machine.now());
  pc.go_to_line(line);
  pc.machine.video_bios().show_page(5);
  while (pc.frames.size() < 3) pc.machine.wait_for_event();
  CHECK(only_colour(pc.frames[0]) == 1);
  CHECK(only_colour(pc.frames[1]) == (line < 225 ? 2 : 1));
  CHECK(only_colour(pc.frames[2]) == 2);
}

TEST_CASE("a write or a palette change in mid-frame shows from that line") {
  BarePc pc(0x0D);
  pc.machine.scan_from(pc.machine.now());
  pc.go_to_line(50);
  fill_page(pc, 0, 1);
  pc.go_to_line(120);
  pc.machine.video_bios().set_attribute_register(1, 4);
  pc.go_to_line(200);
  const Frame& frame = pc.frames.at(0);
  CHECK(frame.colour(0, 49) == 0x000000);
  CHECK(frame.colour(0, 50) == 0x0000AA);
  CHECK(frame.colour(0, 119) == 0x0000AA);
  CHECK(frame.colour(0, 120) == 0xAA0000);
  CHECK(pc.settled_frame().colour(0, 0) == 0xAA0000);
}

TEST_CASE("the beam keeps its place whether or not anybody watches") {
  BarePc watched(0x10);
  BarePc unwatched(0x10);
  watched.machine.scan_from({});
  for (BarePc* pc : {&watched, &unwatched}) {
    pc->machine.video_bios().show_page(1);
    pc->machine.wait_until(from_seconds(1.2345));
  }
  const Beam& expected = watched.machine.card_now().beam();
  const Beam& beam = unwatched.machine.card_now().beam();
  CHECK(beam.top() == expected.top());
  CHECK(beam.frame_number() == expected.frame_number());
  CHECK(beam.shown_address() == 0x8000);
  CHECK(unwatched.machine.card().scan_out().rows_decoded() == 0);
}

TEST_CASE("only rows that changed are decoded again") {
  BarePc pc(0x10);
  pc.settled_frame();
  const std::int64_t before = pc.machine.card().scan_out().rows_decoded();
  CHECK_FALSE(pc.settled_frame().changed);
  pc.machine.poke(0xA0000 + 80 * 7, 0xFF);
  CHECK(pc.settled_frame().changed);
  CHECK(pc.machine.card().scan_out().rows_decoded() == before + 1);
}
