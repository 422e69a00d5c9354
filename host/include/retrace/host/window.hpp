// The program in a window, in real time, with keyboard, joysticks and sound.
#pragma once

#include <memory>
#include <retrace/host/display.hpp>
#include <string>
#include <string_view>

namespace retrace {

class Window : public Host {
 public:
  // Throws a HostError if there is no display.
  static std::unique_ptr<Window> open(std::string title, Display& display);

  // Lays the report over the picture from now on, in the window only. Returns at once: wait_for_last_key
  // gives the user time to read it.
  virtual void show_error(const Message& report) = 0;
  // Shows one line over the picture from now on. A page has its own way to tell of changed files.
  virtual void show_last_notice(std::string_view /*utf8*/) {}
  // Says in the title that the program has ended, and returns at the next key.
  virtual void wait_for_last_key(Machine& machine) = 0;
};

}  // namespace retrace
