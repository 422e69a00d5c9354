// The mouse and its driver. Follows Microsoft's driver, as Ralf Brown's Interrupt List describes INT 33h.
//
// The driver counts 640 across in every mode. Down, it counts pixels, or eight to a row of text. Its pointer
// is drawn into video memory, so a program sees it there, and hiding it puts back what was there before.
// Not emulated: acceleration, and the light pen.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace retrace {

class Machine;

class Mouse {
 public:
  enum Button { left, right, middle };
  static constexpr int button_count = 3;
  static constexpr int pointer_size = 16;

  struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
  };

  // Presses, or releases, since the program last asked.
  struct Clicks {
    int count = 0;
    Point last_place{};
  };

  // The screen is ANDed with `keeps`, then XORed with `flips`.
  struct Masks {
    std::uint16_t keeps;
    std::uint16_t flips;
  };

  struct Pointer {
    std::array<Masks, pointer_size> rows{};  // bit 15 is leftmost
    Point hot_spot{};
    Masks cell{0x77FF, 0x7700};  // for a character and its attribute
    int page = 0;
  };

  // It is kept only to be read back. It has no effect, because the pointer always follows the user's.
  struct Sensitivity {
    int across = 50, down = 50, threshold = 50;
  };

  explicit Mouse(Machine& machine) : machine_(machine) {}

  // What the user does.
  // To a pixel of the mode. A cell of text counts as 8 by 8.
  void move_to_pixel(Point pixel);
  // To a part of the screen's width and height, from 0 up to 1.
  void move_across(double x, double y);
  void set_button(Button button, bool down);

  // What the program does. Places are in the driver's units.
  void start_using() { in_use_ = true; }
  void reset();
  // Each hide needs its own show.
  void show();
  void hide();
  void set_pointer(const Pointer& pointer);
  void set_position(Point place);
  // The range includes both corners.
  void set_range(Point top_left, Point bottom_right);
  // In steps of the ball to eight units.
  void set_gearing(Point steps) { gearing_ = steps; }
  void set_sensitivity(Sensitivity sensitivity) { sensitivity_ = sensitivity; }
  // Steps of the ball since the last call.
  Point take_motion();
  Clicks take_presses(Button button);
  Clicks take_releases(Button button);

  // The video BIOS has set a mode, and with that wiped out the pointer.
  void mode_changed();

  bool in_use() const { return in_use_; }
  bool shown() const { return hides_ == 0; }
  const Pointer& pointer() const { return pointer_; }
  Sensitivity sensitivity() const { return sensitivity_; }
  Point position() const;
  Point pixel() const;
  Point top_left() const { return top_left_; }
  Point bottom_right() const { return bottom_right_; }
  // Bit n is button n.
  int buttons() const { return buttons_; }

 private:
  void roll_to(Point place);
  void draw();
  void erase();

  Machine& machine_;
  bool in_use_ = false;

  Point screen_{640, 200};
  int units_a_pixel_ = 1;  // across
  Point grid_{1, 1};
  Point top_left_{};
  Point bottom_right_{};
  Point place_{};

  std::optional<Point>
      user_position_;  // where the user last put the pointer, even if the program has moved it since
  Point gearing_{8, 16};
  Sensitivity sensitivity_{};
  Point motion_{};  // in eighths of a step
  int buttons_ = 0;
  std::array<Clicks, button_count> presses_{};
  std::array<Clicks, button_count> releases_{};

  Pointer pointer_{};
  int hides_ = 1;
  bool ever_shown_ = false;
  std::optional<Point> drawn_at_;  // the top left pixel, or the cell
  std::array<std::array<std::uint16_t, pointer_size>, pointer_size> covered_{};
};

}  // namespace retrace
