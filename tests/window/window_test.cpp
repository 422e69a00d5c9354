// A real Window, on SDL's driver that needs no display.
#include <SDL.h>

#include <algorithm>
#include <retrace/basic.hpp>
#include <retrace/host/window.hpp>

#include <retrace/host/compiled_program.hpp>
#include <retrace/lab/canvas.hpp>
#include "support/catch.hpp"
#include "support/test_pc.hpp"
#include "window/error_panel.hpp"
#include "xray/xray.hpp"

using namespace retrace;

namespace {

struct WindowedPc : test::Pc {
  WindowedPc() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    display.add_xray(
        std::make_unique<Xray>(machine.observers(), runtime, program->inspector(), display.playback()));
    window = Window::open("test", machine.inputs(), machine.observers(), display);
  }

  std::unique_ptr<runner::Program> program = host::compiled([] {});
  runner::Display display{machine.observers()};
  std::unique_ptr<Window> window;
};

// The rows of the picture in which that colour appears.
runner::Rows rows_with(const Image& image, Rgb colour) {
  const auto first = std::find(image.pixels.begin(), image.pixels.end(), colour);
  const auto last = std::find(image.pixels.rbegin(), image.pixels.rend(), colour);
  REQUIRE(first != image.pixels.end());
  return {static_cast<int>(first - image.pixels.begin()) / image.width,
          static_cast<int>(image.pixels.rend() - last - 1) / image.width + 1};
}

}  // namespace

TEST_CASE("STICK and STRIG read the user's joystick") {
  WindowedPc pc;
  REQUIRE(SDL_InitSubSystem(SDL_INIT_JOYSTICK) == 0);
  const int number = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 2, 0);
  REQUIRE(number >= 0);
  if (number > 0) {
    WARN("not checked: a real joystick comes first");
    return;
  }
  SDL_Joystick* stick = SDL_JoystickOpen(number);
  SDL_JoystickSetVirtualAxis(stick, 0, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualButton(stick, 0, SDL_PRESSED);
  pc.frame();
  CHECK(qb::STICK(0).value() == 200);
  CHECK(qb::STICK(1).value() == 101);
  CHECK(qb::STICK(2).value() == 0);
  CHECK(qb::STRIG(1).value() == -1);
}

TEST_CASE("an error's report appears in the window, and not in what is recorded") {
  WindowedPc pc;
  qb::SCREEN(7);
  qb::PAINT({0, 0}, 1);
  const Image picture(pc.frame());
  pc.window->failed("GAME.BAS:3: Overflow");
  pc.machine.wait_until(pc.machine.now() + from_seconds(0.5));

  SDL_Window* window = nullptr;
  for (Uint32 id = 1; window == nullptr && id < 10; ++id) window = SDL_GetWindowFromID(id);
  const SDL_Surface* surface = SDL_GetWindowSurface(window);
  REQUIRE(surface != nullptr);
  const auto* pixels = static_cast<const Rgb*>(surface->pixels);
  CHECK((pixels[0] & 0xFFFFFF) == picture.at(0, 0));
  CHECK((pixels[(surface->h - 1) * surface->pitch / 4] & 0xFFFFFF) == ink::panel);
  CHECK(pc.display.picture() == picture);
}

TEST_CASE("a report's lines are wrapped at spaces, and cut where they are too long") {
  using Lines = std::vector<std::string>;
  CHECK(wrap_line("", 8, 2) == Lines{""});
  CHECK(wrap_line("one two three", 8, 3) == Lines{"one two", "three"});
  CHECK(wrap_line("  abcdefghij", 8, 3) == Lines{"  abcdef", "ghij"});
  CHECK(wrap_line(std::string(100, 'x'), 8, 2) == Lines{"xxxxxxxx", "xxxxx..."});
}

TEST_CASE("the panel grows with the report, and keeps its first line and the prompt in sight") {
  const Image blue(320, 200, 0x0000AA);
  const Image brief = with_error_panel(blue, false, "Overflow\nx = 1");
  CHECK(rows_with(brief, 0x0000AA).bottom > brief.height * 3 / 4);

  std::string report;
  for (int line = 0; line < 100; ++line) report += std::string(1000, 'x') + "\n";
  const Image endless = with_error_panel(blue, false, report);
  CHECK(rows_with(endless, ink::asked_for).top > 0);
  CHECK(rows_with(endless, ink::faint).bottom < endless.height);
}
