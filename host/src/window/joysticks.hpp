// SDL's first two joysticks as the PC's.
#pragma once

#include <array>
#include <retrace/emu/input.hpp>

namespace retrace {

class Joysticks {
 public:
  Joysticks();

  void send_changes(Inputs& inputs);

 private:
  std::array<input::Stick, 2> sent_{{{.number = 0}, {.number = 1}}};
};

}  // namespace retrace
