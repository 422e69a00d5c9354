// A BASIC program under the X-ray, with no window.
#pragma once

#include <functional>
#include <retrace/language/interpreter.hpp>
#include <retrace/language/load.hpp>
#include <retrace/runner/display.hpp>

#include "support/catch.hpp"
#include "support/test_pc.hpp"
#include "xray/xray.hpp"

namespace test {

struct StatementWatch : retrace::Host {
  void between_statements() override {
    if (call) call();
  }

  std::function<void()> call;
};

inline std::string spelled(const retrace::Inspector::Inspection& sight) {
  std::string text;
  for (const auto& [name, value] : sight.values)
    text.append(text.empty() ? "" : " ").append(name).append("=").append(value);
  return text;
}

inline retrace::Xray& add_xray(retrace::runner::Display& display, Pc& pc, retrace::Inspector& inspector) {
  display.add_xray(
      std::make_unique<retrace::Xray>(pc.machine.observers(), pc.runtime, inspector, display.playback()));
  return static_cast<retrace::Xray&>(*display.xray());
}

struct WatchedRun {
  explicit WatchedRun(const std::string& source, retrace::Adapter adapter = retrace::Adapter::vga)
      : WatchedRun(retrace::language::load_text(source, "TEST.BAS"), adapter) {}

  WatchedRun(retrace::language::Loaded given, retrace::Adapter adapter)
      : loaded(checked(std::move(given))), interpreter(*loaded.program), pc(adapter) {
    display.show_xray(true);
    xray.expect_user();
    pc.machine.attach(watch);
    pc.machine.scan_from(pc.machine.now());
  }

  static retrace::language::Loaded checked(retrace::language::Loaded given) {
    if (!given.program) FAIL(to_string(given.diagnostics.at(0)));
    return given;
  }

  void run() {
    try {
      interpreter.run();
    } catch (const retrace::Stop&) {
      pc.machine.resume();
    }
  }

  // Through the magnifier, since the monitor is smaller than some modes.
  retrace::PixelFacts click_pixel(int x, int y, retrace::Rect area = retrace::layout::monitor) {
    const retrace::Geometry geometry = pc.machine.card().registers().geometry();
    const int at_x = x * area.width / geometry.width(), at_y = y * area.height / geometry.height;
    xray.click(area.x + at_x, area.y + at_y);
    int hit_x = 0, hit_y = 0;
    REQUIRE(std::sscanf(xray.chosen_pixel().value().heading.c_str(), "(%d, %d)", &hit_x, &hit_y) == 2);
    constexpr retrace::Rect glass = retrace::layout::magnifier;
    xray.click(glass.x + glass.width / 2 + (x - hit_x) * retrace::layout::magnification,
               glass.y + glass.height / 2 + (y - hit_y) * retrace::layout::magnification);
    return xray.chosen_pixel().value();
  }

  retrace::language::Loaded loaded;
  retrace::interpreter::Interpreter interpreter;
  retrace::Inspector& inspector = interpreter.inspector();
  Pc pc;
  retrace::runner::Display display{pc.machine.observers()};
  retrace::Xray& xray = add_xray(display, pc, inspector);
  StatementWatch watch;
};

}  // namespace test
