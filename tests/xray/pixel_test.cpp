// Clicking a pixel.
#include <fmt/format.h>

#include <random>

#include "xray/watched_run.hpp"

using namespace retrace;
using test::WatchedRun;

TEST_CASE("a pixel tells its colour, its address and its line in every graphics mode") {
  const auto [mode, colour, address] = GENERATE(table<int, int, std::string>({
      {1, 2, "at B800:2196, bits 5 and 4"},
      {2, 1, "at B800:2193, bit 6 of each plane"},
      {7, 5, "at A000:01BB, bit 6 of each plane"},
      {8, 6, "at A000:0373, bit 6 of each plane"},
      {9, 12, "at A000:0373, bit 6 of each plane"},
      {11, 1, "at A000:0373, bit 6 of each plane"},
      {12, 9, "at A000:0373, bit 6 of each plane"},
      {13, 200, "at A000:0DD9, a whole byte, in plane 1"},
  }));
  WatchedRun run(fmt::format("SCREEN {}\nPSET (25, 11), {}\nLINE (26, 0)-(26, 30), 1", mode, colour));
  run.run();
  run.pc.frame();
  const PixelFacts facts = run.click_pixel(25, 11);
  CHECK(facts.heading == fmt::format("(25, 11) of page 0: colour {}", colour));
  CHECK(facts.address == address);
  CHECK(facts.author == fmt::format("drawn by line 2: PSET (25, 11), {}", colour));
  CHECK(run.click_pixel(26, 11).author.starts_with("drawn by line 3:"));
  CHECK(run.click_pixel(24, 11).author.starts_with("drawn by line 1:"));
  if (mode == 7) CHECK(facts.planes == std::array<std::uint8_t, 4>{0x60, 0, 0x40, 0});
}

TEST_CASE("a pixel of text tells its character, its attribute and the font's row") {
  WatchedRun run("COLOR 14, 1: LOCATE 2, 3: PRINT CHR$(221);\nDEF SEG = &HB800: POKE 166, 65", Adapter::ega);
  run.run();
  run.pc.frame();
  const PixelFacts facts = run.click_pixel(17, 20);
  CHECK(facts.colour == 14);
  CHECK(facts.address == "at B800:00A4, character 221 \"\xDD\", attribute 30");
  CHECK(facts.planes[2] == 0xF0);
  CHECK(facts.own_bits[2] == 0x40);
  CHECK(facts.author.starts_with("drawn by line 1:"));
  CHECK(run.click_pixel(22, 20).colour == 1);
  CHECK(run.click_pixel(25, 20).author.starts_with("drawn by line 2:"));
}

TEST_CASE("the bits that a pixel names give the colour that the card shows, however it scrolls") {
  const int mode = GENERATE(0, 1, 2, 7, 9, 12, 13);
  const Adapter adapter = GENERATE(Adapter::ega, Adapter::vga);
  if (mode > 9 && adapter == Adapter::ega) return;
  WatchedRun run(fmt::format("SCREEN {}", mode), adapter);
  run.run();
  std::mt19937 random(mode);
  const auto byte = [&](unsigned below) { return static_cast<std::uint8_t>(random() % below); };
  Machine& machine = run.pc.machine;
  for (std::uint32_t& word : machine.video_memory_to_change())
    word = static_cast<std::uint32_t>(random()) & ~0x8000U;
  const auto set_crtc = [&](int index, int value) {
    machine.out(0x3D4, static_cast<std::uint8_t>(index));
    machine.out(0x3D5, static_cast<std::uint8_t>(value));
  };
  for (int round = 0; round < 3; ++round) {
    const Frame& frame = run.pc.frame();
    for (int probe = 0; probe < 40; ++probe) {
      const int x = static_cast<int>(random() % frame.width), y = static_cast<int>(random() % frame.height);
      INFO("SCREEN " << mode << ", round " << round << ", at " << x << ", " << y);
      REQUIRE(run.click_pixel(x, y).colour == frame.pixel(x, y));
    }
    const Crtc& crtc = machine.card().registers().crtc;
    set_crtc(Crtc::vertical_retrace_end, crtc[Crtc::vertical_retrace_end] & 0x7F);
    set_crtc(Crtc::overflow, crtc[Crtc::overflow] & ~0x10);
    set_crtc(Crtc::max_scan_line, crtc[Crtc::max_scan_line] & ~0x40);
    set_crtc(Crtc::line_compare, 60 + byte(100));
    set_crtc(Crtc::start_address_low, byte(256));
    if (mode == 13) set_crtc(Crtc::start_address_high, 0x3C);  // so that the address wraps
    set_crtc(Crtc::preset_row_scan, byte(2) + 32 * round);     // and byte panning
    machine.video_bios().set_attribute_register(AttributeController::pel_panning, byte(8));
  }
}

TEST_CASE("the monitor's pixel is the one that the beam saw, and a page's is the one in memory") {
  WatchedRun run(
      "SCREEN 7\nPSET (9, 9), 4\nFOR i = 1 TO 2: WAIT 986, 8, 8: WAIT 986, 8: NEXT\nPSET (9, 9), 2");
  run.run();
  const PixelFacts seen = run.click_pixel(9, 9);
  CHECK(seen.heading == "(9, 9) of page 0: colour 4, but now 2 in memory");
  CHECK(seen.author.starts_with("drawn by line 2:"));
  const PixelFacts held = run.click_pixel(9, 9, layout::large_page);
  CHECK(held.heading == "(9, 9) of page 0: colour 2");
  CHECK(held.author.starts_with("drawn by line 4:"));
}

TEST_CASE("a click enlarges any page, and a pixel from before the X-ray has no line") {
  WatchedRun run("SCREEN 7, , 1, 0: PSET (8, 0), 3\nPCOPY 1, 2");
  run.run();
  run.xray.click(layout::page(2).x, layout::page(2).y);
  CHECK(run.click_pixel(8, 0, layout::large_page).address == "at A000:4001, bit 7 of each plane");
  CHECK(run.click_pixel(8, 0, layout::large_page).author == "drawn by line 2: PCOPY 1, 2");
  run.display.show_xray(false);
  run.display.show_xray(true);
  CHECK(run.click_pixel(8, 0, layout::large_page).author == "unchanged since the X-ray was opened");
  run.xray.click(0, 0);
  CHECK(!run.xray.chosen_pixel());
}
