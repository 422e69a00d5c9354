// The user's mouse as the PC's. It is never captured: the driver's pointer goes to where the user's is.
#pragma once

#include <array>
#include <retrace/emu/machine.hpp>

namespace retrace {

class HostMouse {
 public:
  // In parts of the width and height of the picture, plain or X-rayed. Outside the monitor, only a drag
  // counts.
  void take_motion(double x, double y, bool xray, Machine& machine);
  void take_button(Mouse::Button button, bool pressed, Machine& machine);

  // Whether the driver's pointer stands in for the user's own. Ask at every turn.
  bool replaces_pointer(Machine& machine);

 private:
  bool on_monitor_ = false;
  std::array<Time, Mouse::button_count> held_until_{};
  Time replaces_until_{};
};

}  // namespace retrace
