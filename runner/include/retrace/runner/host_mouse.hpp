// The user's mouse as the PC's. It is never captured: the driver's pointer goes to where the user's is.
#pragma once

#include <array>
#include <retrace/emu/machine.hpp>

namespace retrace::runner {

class HostMouse {
 public:
  HostMouse(Inputs& inputs, Observers& observers) : inputs_(inputs), observers_(observers) {}

  // In parts of the monitor's width and height. Outside it, only a drag counts.
  void take_motion(double x, double y);
  void take_button(Mouse::Button button, bool pressed);
  // Whether the driver's pointer stands in for the user's own. Ask at every turn.
  bool replaces_pointer();

 private:
  Inputs& inputs_;
  Observers& observers_;
  bool on_monitor_ = false;
  std::array<Time, Mouse::button_count> held_until_{};
  Time replaces_until_{};
};

}  // namespace retrace::runner
