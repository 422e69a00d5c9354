// Pause, slow motion and stepping, for the X-ray. They change how fast virtual time is shown, never what
// happens in it.
#pragma once

#include <retrace/emu/machine.hpp>
#include <string>

namespace retrace {

class Playback {
 public:
  void toggle_pause(Machine& machine);
  void slower();
  void faster();
  void step_statement(Machine& machine);
  void step_frame(Machine& machine);
  void reset(Machine& machine);

  // Call between statements, and as time passes.
  void statement_reached(Machine& machine);
  void time_reached(Time now);

  bool paused() const { return paused_; }
  bool real_time() const { return slowness_ == 0 && !paused_; }
  double speed() const;
  Time next_pause() const { return pause_at_; }
  std::string status() const;

 private:
  void go(Machine& machine, bool one_statement, Time until);

  int slowness_ = 0;
  bool paused_ = false;
  Time pause_at_ = never;
};

}  // namespace retrace
