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
  void restart() { started_ = false, lapses_ = 0; }
  // Whether it has had to forgive delays again and again.
  bool is_outrun() const { return lapses_ >= 5; }

 private:
  bool started_ = false;
  Time last_{};
  Clock::time_point due_, lapsed_at_;
  int lapses_ = 0;
};

}  // namespace retrace::runner
