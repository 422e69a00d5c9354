// Ties virtual time to the wall clock. It only says how long to sleep: a slow host loses wall time,
// never virtual time.
#pragma once

#include <chrono>
#include <retrace/pit/time.hpp>

namespace retrace::runner {

class Pacer {
 public:
  using Clock = std::chrono::steady_clock;

  // Virtual seconds to a wall second that put one frame on each refresh of the monitor, or 1 if
  // that would bend time by more than 0.5%.
  static double locked_speed(double frame_hertz, double monitor_hertz);

  // How long to sleep before `now` is due; negative when late.
  Clock::duration lead(Time now, Clock::time_point wall, double speed);
  // Forgets the past, after a pause.
  void restart() { started_ = false; }

 private:
  bool started_ = false;
  Time last_{};
  Clock::time_point due_;
};

}  // namespace retrace::runner
