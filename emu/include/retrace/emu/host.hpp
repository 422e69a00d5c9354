// The world outside the Machine: a window, a recorder, a script of keys, a test.
// A Machine has any number of hosts, and each overrides what it cares about.
#pragma once

#include <cstdint>
#include <retrace/ega/frame.hpp>
#include <retrace/pit/time.hpp>
#include <string_view>

namespace retrace {

class Machine;

struct Event {
  enum Kind { tick, retrace, flip_asked, flip_shown } kind;
  Time time;
  std::int64_t value;  // the tick count, the frame's number, or the start address
};

// What the speaker does from `time` on.
struct Tone {
  Time time{};
  Time period{};      // of the square wave, or 0 while the cone stands still
  bool high = false;  // where it stands
};

class Host {
 public:
  virtual ~Host() = default;

  // Called on attaching, and then at the virtual time that it returns. It may sleep, press keys or stop the
  // run.
  virtual Time poll(Machine& /*machine*/) { return never; }
  // Called after Machine::report_statements(true).
  virtual void between_statements(Machine& /*machine*/) {}

  // Frames, retraces and shown flips come once some host has called Machine::scan_from.
  virtual void show(const Frame& /*frame*/) {}
  virtual void noticed(const Event& /*event*/) {}

  virtual void sounded(const Tone& /*tone*/) {}
  virtual void printed(std::string_view /*cp437*/) {}
  virtual void warned(std::string_view /*message*/) {}

  // Called once, before the program's first look at a joystick.
  virtual void read_joysticks(Machine& /*machine*/) {}

  // Whether a key may still come from this host.
  virtual bool may_type() const { return false; }
};

}  // namespace retrace
