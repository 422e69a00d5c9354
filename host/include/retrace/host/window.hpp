// The program in a window, in real time, with keyboard, joysticks and sound.
#pragma once

#include <memory>
#include <retrace/runner/real_time_loop.hpp>
#include <string>
#include <string_view>

namespace retrace {

class Surface;

// An error is laid over the picture, in the window only.
class Window : public runner::RealTimeLoop {
 public:
  // What the windows of a debugger's passes have in common.
  struct Debugging {
    runner::Debugger& debugger;
    std::function<void()> take_orders{};  // from an editor, which then shows the pauses too
    std::shared_ptr<Surface> surface{};
  };

  // It attaches itself. Throws a HostError if there is no display.
  static std::unique_ptr<Window> open(std::string title, Inputs& inputs, Observers& observers,
                                      runner::Display& display, Debugging* debugging = nullptr);

  // Says in the title that the program has ended, and from now on shows this line, if there is one.
  virtual void show_end(std::string_view utf8_notice) = 0;

 protected:
  using RealTimeLoop::RealTimeLoop;
};

}  // namespace retrace
