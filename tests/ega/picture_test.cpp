#include <random>

#include "support/bare_pc.hpp"
#include "support/catch.hpp"

using namespace retrace;
using test::BarePc;

TEST_CASE("both monitors give the sixteen usual colours") {
  static constexpr std::array<Rgb, 16> usual{0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA,
                                             0xAA5500, 0xAAAAAA, 0x555555, 0x5555FF, 0x55FF55, 0x55FFFF,
                                             0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};
  const BarePc pc(GENERATE(0x03, 0x0D, 0x10), {.adapter = GENERATE(Adapter::ega, Adapter::vga)});
  const Palette palette = pc.machine.card().registers().palette();
  CHECK(std::equal(usual.begin(), usual.end(), palette.begin()));
}

TEST_CASE("mode 13h starts with the DAC that QBasic reads back") {
  BarePc pc(0x13, {.adapter = Adapter::vga});
  pc.machine.out(0x3C7, 0);
  std::int64_t sum = 0;
  for (int i = 0; i < 768; ++i) sum = (sum * 113 + pc.machine.in(0x3C9)) % 16'777'213;
  CHECK(sum == 6'474'568);
}

TEST_CASE("each layout puts a byte's pixels in their place") {
  BarePc cga(0x04);
  cga.machine.poke(0xB8000 + 0x2000 + 81, 0b00'01'10'11);
  const Frame& four_colours = cga.settled_frame();
  for (int x = 0; x < 4; ++x) CHECK(four_colours.pixel(4 + x, 3) == x);

  BarePc mono(0x06, {.adapter = Adapter::vga});
  mono.machine.poke(0xB8000 + 0x2000 + 81, 0x40);
  CHECK(mono.settled_frame().colour(9, 3) == 0xFFFFFF);

  BarePc vga(0x13, {.adapter = Adapter::vga});
  vga.machine.poke(0xA0000 + 320 * 199 + 318, 200);
  CHECK(vga.settled_frame().pixel(318, 199) == 200);
}

TEST_CASE("offset, start address and panning move the picture") {
  BarePc pc(0x0D);
  pc.machine.poke(0xA0000 + 100 * 5 + 3, 0x80);
  pc.set_register(0x3D4, Crtc::offset, 50);
  CHECK(pc.settled_frame().pixel(24, 5) == 15);
  pc.set_register(0x3D4, Crtc::start_address_low, 101);
  CHECK(pc.settled_frame().pixel(16, 4) == 15);
  pc.machine.video_bios().set_attribute_register(AttributeController::pel_panning, 3);
  CHECK(pc.settled_frame().pixel(13, 4) == 15);
  CHECK(pc.frames.back().pixel(16, 4) == 0);
}

TEST_CASE("mode 13h wraps after 64 KB, and Mode X after 256 KB") {
  BarePc pc(0x13, {.adapter = Adapter::vga});
  pc.machine.poke(0xA0000 + 5, 9);
  pc.set_register(0x3D4, Crtc::start_address_high, 0x3F);
  CHECK(pc.settled_frame().pixel(4 * 0x100 + 5 - 3 * 320, 3) == 9);

  pc.set_register(0x3C4, Sequencer::memory_mode, 6);
  CHECK(pc.settled_frame().pixel(4 * 0x100 + 5 - 3 * 320, 3) == 9);  // the CRTC still skips the gaps
  pc.set_register(0x3D4, Crtc::underline_location, 0);
  CHECK(std::ranges::count(pc.settled_frame().pixels, 9) == 0);
  pc.set_register(0x3D4, Crtc::start_address_high, 0);
  CHECK(pc.settled_frame().pixel(17, 0) == 9);
}

TEST_CASE("byte panning moves both parts of a split picture") {
  BarePc pc(0x13, {.adapter = Adapter::vga});
  pc.machine.poke(0xA0000 + 13, 9);
  pc.set_register(0x3D4, Crtc::preset_row_scan, 0x60);
  pc.set_register(0x3D4, Crtc::max_scan_line, 0x01);
  pc.set_register(0x3D4, Crtc::line_compare, 300 - 256);
  const Frame& frame = pc.settled_frame();
  CHECK(frame.pixel(1, 0) == 9);
  CHECK(frame.pixel(1, 150) == 9);
}

TEST_CASE("the monochrome mode has black, grey, blinking and white") {
  BarePc pc(0x0F, {.adapter = Adapter::vga});
  pc.machine.video_memory_to_change()[0] = 0x30305050;
  std::array<std::vector<Rgb>, 4> shades;
  for (int frame = 0; frame < 32; ++frame) {
    const Frame& shown = pc.settled_frame();
    for (int x = 0; x < 4; ++x) shades[x].push_back(shown.colour(x, 0));
  }
  CHECK(std::ranges::count(shades[0], 0U) == 32);
  CHECK(std::ranges::count(shades[1], 0xAAAAAAU) == 32);
  CHECK(std::ranges::count(shades[2], 0xFFFFFFU) == 16);
  CHECK(std::ranges::count(shades[2], 0U) == 16);
  CHECK(std::ranges::count(shades[3], 0xFFFFFFU) == 32);
}

TEST_CASE("below the line compare, the picture starts again from address 0") {
  BarePc pc(0x0D);
  pc.machine.poke(0xA0000, 0x80);
  pc.machine.video_bios().show_page(1);
  pc.set_register(0x3D4, Crtc::overflow, 0x01);
  pc.set_register(0x3D4, Crtc::line_compare, 149);
  const Frame& frame = pc.settled_frame();
  CHECK(frame.pixel(0, 0) == 0);
  CHECK(frame.pixel(0, 150) == 15);
}

TEST_CASE("the cursor blinks every 16 frames, and blinking text every 32") {
  BarePc pc;
  pc.machine.poke(0xB8002, 0xDB);
  pc.machine.poke(0xB8003, 0x9E);
  pc.machine.scan_from(pc.machine.now());
  while (pc.frames.size() < 33) pc.machine.wait_for_event();
  for (const Frame& frame : pc.frames) {
    CHECK(frame.pixel(0, 12) == (frame.number % 16 < 8 ? 7 : 0));
    CHECK(frame.pixel(8, 0) == (frame.number % 32 < 16 ? 14 : 1));
  }
}

TEST_CASE("bit 3 of a cell's attribute chooses between two fonts") {
  BarePc pc;
  for (const auto& [address, byte] : {std::pair{0, 0xDB}, {1, 0x07}, {2, 0xDB}, {3, 0x0F}})
    pc.machine.poke(0xB8000 + address, static_cast<std::uint8_t>(byte));
  CHECK(pc.settled_frame().pixel(8, 0) == 15);
  pc.set_register(0x3C4, Sequencer::character_map_select, 0b01'00);  // nothing is loaded into font 1
  CHECK(pc.settled_frame().pixel(0, 0) == 7);
  CHECK(pc.frames.back().pixel(8, 0) == 0);
}

TEST_CASE("write mode 3 draws the set/reset colour through the byte") {
  BarePc pc(0x12, {.adapter = Adapter::vga});
  pc.set_register(0x3CE, GraphicsController::mode, 3);
  pc.set_register(0x3CE, GraphicsController::set_reset, 5);
  pc.set_register(0x3CE, GraphicsController::bit_mask, 0x3C);
  pc.machine.poke(0xA0000, 0xF0);
  CHECK(pc.machine.video_memory()[0] == 0x00300030);
}

TEST_CASE("with CRTC totals of 0, frames still come, and at a bounded rate") {
  BarePc pc(0x0D);
  for (int index = 0; index <= Crtc::line_compare; ++index) pc.set_register(0x3D4, index, 0);
  pc.machine.scan_from({});
  pc.machine.wait_until(from_seconds(1));
  CHECK(pc.frames.size() > 50);
  CHECK(pc.frames.size() <= 250);
}

TEST_CASE("any sequence of port and memory accesses leaves a working machine") {
  static constexpr std::array<std::uint16_t, 20> ports{0x40,  0x42,  0x43,  0x60,  0x61,  0x3C0, 0x3C1,
                                                       0x3C2, 0x3C4, 0x3C5, 0x3C6, 0x3C7, 0x3C8, 0x3C9,
                                                       0x3CE, 0x3CF, 0x3D4, 0x3D5, 0x3DA, 0x1234};
  const int seed = GENERATE(range(0, 12));
  CAPTURE(seed);
  std::mt19937 random(seed);
  BarePc pc(seed % 3 == 0 ? 0x03 : 0x0D, {.adapter = seed % 2 == 0 ? Adapter::ega : Adapter::vga});
  Machine& machine = pc.machine;
  machine.scan_from({});
  for (int step = 0; step < 6'000; ++step) {
    const std::uint16_t port = ports[random() % ports.size()];
    const auto value = static_cast<std::uint8_t>(random() % (random() % 2 == 0 ? 256 : 25));
    const auto address = static_cast<std::uint32_t>(random() % 4 == 0 ? 0x400 + random() % 256 : random());
    switch (random() % 8) {
      case 0: machine.in(port); break;
      case 1: machine.peek(address); break;
      case 2: machine.poke(address, value); break;
      case 3: machine.wait_until(machine.now() + PitClocks{random() % 1'000}); break;
      default: machine.out(port, value);
    }
  }
  for (const Frame& frame : pc.frames) REQUIRE(std::ssize(frame.pixels) == frame.width * frame.height);

  machine.video_bios().set_mode(0x0D);
  machine.poke(0xA0000, 0x80);
  CHECK(pc.settled_frame().colour(0, 0) == 0xFFFFFF);
}
