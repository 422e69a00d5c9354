// An observer of a Machine, such as a window, a recorder or a test. It overrides what it cares about.
//
//   machine.attach(host);
//   machine.scan_from(machine.now());  // only if it wants frames
//
// A host can only look. To press a key or to stop the run, it goes through Machine::inputs().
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

// Reports that the program waits for something or polls it, and so is not drawing.
struct Rest {
  static constexpr int cause_count = 6;
  /// This many polls with no drawing between them count as a wait.
  static constexpr int looks_that_make_a_wait = 4;

  // `seeding` is RANDOMIZE, which reads the clock but does not move anything by it.
  enum Cause { keys, timer, retrace, sound, end, seeding } cause;
  /// True for a wait, which is reported before and after. False for a single poll.
  bool waits = false;
};

class Host {
 public:
  virtual ~Host() = default;

  // Called on attaching, and then at the virtual time that it returns.
  virtual Time poll(const Machine& /*machine*/) { return never; }

  // These four are called only after Observers::report_statements(true). A statement's drawing is reported
  // before the others.
  virtual void wrote(std::string_view /*cp437*/) {}  // on the screen; `drew` then says where
  virtual void drew(Addresses /*addresses*/) {}
  virtual void between_statements() {}
  virtual void rested(Rest /*rest*/) {}
  // Called just before a Stop is thrown, while the program's stack can still be examined.
  virtual void stopping() {}

  // Frames, retraces and shown flips come once some host has called Machine::scan_from.
  virtual void show(const Frame& /*frame*/) {}
  virtual void noticed(const Event& /*event*/) {}

  virtual void sounded(const Tone& /*tone*/) {}
  virtual void printed(std::string_view /*cp437*/) {}
  virtual void warned(const Message& /*message*/) {}
  // Something has gone wrong for good, such as an error that the program did not handle.
  virtual void failed(const Message& /*message*/) {}

  // Whether a key may still come from this host.
  virtual bool may_type() const { return false; }
};

}  // namespace retrace
