// What a Display and its user need of the X-ray. The lab has the X-ray itself, so that a player can do
// without it.
#pragma once

#include <retrace/runner/past.hpp>
#include <string>
#include <utility>

namespace retrace::runner {

class XrayView {
 public:
  virtual ~XrayView() = default;

  // Its whole picture, and the part of that which shows the monitor.
  virtual Rect area() const = 0;
  virtual Rect monitor_area() const = 0;
  virtual const Image& draw() = 0;

  // A debugger is its past from the start. With none, it has no bar of the whole run.
  virtual void set_past(Past& past) = 0;
  virtual Past* past() const = 0;

  virtual void set_open(bool open) = 0;
  // Says that a user may step and click. The X-ray then follows every statement while it is open.
  virtual void expect_user() = 0;
  // A hint beside its speed, and whether it lists the window's keys.
  virtual void set_notes(std::string hint, bool list_keys) = 0;
  // Goes on until the program begins to draw on the page that is shown, or a frame is damaged.
  virtual void seek_trouble() = 0;
  // These four may give the debugger an order, and so throw a Refusal. The points are in its picture.
  virtual void click(int x, int y) = 0;
  virtual void right_click(int x, int y) = 0;
  virtual void drag(int x, int y) = 0;
  virtual void back_to_chosen_pixel() = 0;
  virtual void scroll(int lines) = 0;
  // The file's name and the line that it marks; line 0 if there is none.
  virtual std::pair<std::string, int> running_line() = 0;
};

}  // namespace retrace::runner
