#include "xray/key_list.hpp"

#include <array>
#include <span>

namespace retrace {
namespace {

using Key = std::pair<std::string_view, std::string_view>;

constexpr std::array<Key, 17> window_keys{{
    {"F1", "this list"},
    {"F5", "pause, go on"},
    {"F6, F7", "slower, down to 1/1000; faster"},
    {"F8", "step one statement"},
    {"F9, Shift+F9", "one frame on, or back"},
    {"Drag", "the bar of the whole run"},
    {"F10", "run on until the drawn page is"},
    {"", "shown, or a frame is damaged"},
    {"Click", "a pixel to examine, or a page"},
    {"Wheel", "scroll the source"},
    {"F12", "open or close the X-ray"},
    {"Shift+F12", "take a screenshot"},
    {"Ctrl+Shift+F12", "start or stop a clip"},
    {"Ctrl+F11, F12", "a slower, a faster CPU"},
    {"Alt+Enter", "full screen"},
    {"Pause", "hold the program; time runs on"},
    {"Ctrl+C", "quit"},
}};

constexpr std::array<Key, 10> debugger_keys{{
    {"Click", "a line: set or clear a breakpoint"},
    {"Right click", "a line: run to it"},
    {"F11", "step over calls, to another line"},
    {"Shift+F11", "step out of this call"},
    {"", ""},
    {"Shift+F8", "back one statement"},
    {"Shift+F5", "back to the breakpoint before"},
    {"Shift+F10", "back to the last damaged frame"},
    {"F2", "back to what drew the chosen pixel"},
    {"F5", "give up a long way back"},
}};

void draw_column(Canvas& canvas, int x, int key_columns, std::span<const Key> keys) {
  int y = 120;
  for (const auto& [key, meaning] : keys) {
    canvas.text(x, y, key, ink::asked_for);
    canvas.text(x + key_columns * Canvas::column, y, meaning, ink::text);
    y += 30;
  }
}

}  // namespace

void draw_key_list(Canvas& canvas, bool with_debugger) {
  const Rect box = with_debugger ? Rect{20, 96, 1240, 554} : Rect{320, 96, 640, 554};
  canvas.fill(box, ink::panel);
  canvas.outline(box, 3, ink::faint);
  draw_column(canvas, box.x + 24, 16, window_keys);
  if (with_debugger) draw_column(canvas, box.x + 640, 13, debugger_keys);
}

}  // namespace retrace
