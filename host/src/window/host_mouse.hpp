// The user's mouse as the PC's. It is never captured: the driver's pointer goes to where the user's is.
#pragma once

#include <SDL.h>

#include <array>
#include <retrace/emu/machine.hpp>

namespace retrace {

class HostMouse {
 public:
  // `place` is in parts of the monitor's width and height. Outside it, only a drag counts.
  void take_motion(SDL_FPoint place, Machine& machine);
  void take_button(const SDL_MouseButtonEvent& event, Machine& machine);

  // Whether the driver's pointer stands in for the user's own. Ask at every turn.
  bool replaces_pointer(Machine& machine);

 private:
  bool on_monitor_ = false;
  std::array<Time, Mouse::button_count> held_until_{};
  Time replaces_until_{};
};

}  // namespace retrace
