// The program in a window, in real time, with keyboard, joysticks and sound.
#pragma once

#include <memory>
#include <retrace/host/display.hpp>
#include <string>

namespace retrace {

class Window : public Host {
 public:
  // Throws a HostError if there is no display.
  static std::unique_ptr<Window> open(std::string title, Display& display);

  // Says in the title that the program has ended, and returns at the next key.
  virtual void wait_for_last_key(Machine& machine) = 0;
};

}  // namespace retrace
