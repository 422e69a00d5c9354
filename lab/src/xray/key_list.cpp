#include "xray/key_list.hpp"

#include <array>

namespace retrace {

void draw_key_list(Canvas& canvas) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 16> keys{{
      {"F1", "this list"},
      {"F5", "pause, go on"},
      {"F6, F7", "slower, down to 1/1000; faster"},
      {"F8", "step one statement"},
      {"F9", "step one frame"},
      {"F10", "run on until the drawn page is shown,"},
      {"", "or a frame is damaged"},
      {"Click", "a pixel to examine, a page to enlarge"},
      {"Wheel", "scroll the source"},
      {"F12", "open or close the X-ray"},
      {"Shift+F12", "take a screenshot"},
      {"Ctrl+Shift+F12", "start or stop a clip"},
      {"Ctrl+F11, F12", "a slower, a faster CPU"},
      {"Alt+Enter", "full screen"},
      {"Pause", "hold the program; the clock runs on"},
      {"Ctrl+C", "quit"},
  }};
  constexpr Rect box{185, 56, 910, 608};
  canvas.fill(box, ink::panel);
  canvas.outline(box, 3, ink::faint);
  int y = box.y + 20;
  for (const auto& [key, meaning] : keys) {
    canvas.text(box.x + 28, y, key, ink::asked_for, Canvas::Size::large);
    canvas.text(box.x + 280, y, meaning, ink::text, Canvas::Size::large);
    y += 36;
  }
}

}  // namespace retrace
