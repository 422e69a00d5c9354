// The world outside the Machine: a window, a recorder, a script of keys, a test.
// A Machine has any number of hosts, and each overrides what it cares about.
#pragma once

#include <cstdint>
#include <retrace/ega/frame.hpp>
#include <retrace/ega/video_memory.hpp>
#include <retrace/emu/message.hpp>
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

// The program attends to something other than its picture.
struct Rest {
  static constexpr int looks_that_make_a_wait = 4;  // with no drawing between them

  // `seeding` is RANDOMIZE: what it has read from the clock moves nothing.
  enum Cause { keys, timer, retrace, sound, end, seeding } cause;
  bool waits = false;  // it stands still, and says so before and after; otherwise it only takes a look
};

class Host {
 public:
  virtual ~Host() = default;

  // Called on attaching, and then at the virtual time that it returns. It may sleep, press keys or stop the
  // run.
  virtual Time poll(Machine& /*machine*/) { return never; }
  // These four are called after Machine::report_statements(true). What was drawn is told before the others.
  virtual void wrote(std::string_view /*cp437*/) {}  // on the screen; `drew` then says where
  virtual void drew(Addresses /*addresses*/) {}
  virtual void between_statements(Machine& /*machine*/) {}
  virtual void rested(Rest /*rest*/) {}
  // Called just before a Stop is thrown, while the program's stack still stands.
  virtual void stopping() {}

  // Frames, retraces and shown flips come once some host has called Machine::scan_from.
  virtual void show(const Frame& /*frame*/) {}
  virtual void noticed(const Event& /*event*/) {}

  virtual void sounded(const Tone& /*tone*/) {}
  virtual void printed(std::string_view /*cp437*/) {}
  virtual void warned(const Message& /*message*/) {}

  // Called once, before the program's first look at a joystick.
  virtual void read_joysticks(Machine& /*machine*/) {}

  // Whether a key may still come from this host.
  virtual bool may_type() const { return false; }
};

}  // namespace retrace
