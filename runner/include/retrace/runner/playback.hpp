// Pause, slow motion and stepping, for the X-ray. They change how fast virtual time is shown, never what
// happens in it.
#pragma once

#include <retrace/pit/time.hpp>
#include <string>

namespace retrace::runner {

class Playback {
 public:
  // Of the pictures that slow motion gives the recorders.
  static constexpr Time picture_period = from_seconds(1.0 / 60);

  enum class Goal { none, statement, trouble };

  // Runs until the goal or the time is reached.
  void go(Goal goal = Goal::none, Time until = never);
  void pause(std::string reason = {});
  void time_reached(Time now);

  void set_slowdown(int times) { slowdown_ = times; }
  int slowdown() const { return slowdown_; }
  // The slowdowns next to the present one.
  int slower() const;
  int faster() const;

  void set_wants_xray(bool wants) { wants_xray_ = wants; }
  bool wants_xray() const { return wants_xray_; }

  Goal goal() const { return goal_; }
  bool paused() const { return paused_; }
  const std::string& reason() const { return reason_; }
  bool real_time() const { return slowdown_ == 1 && !paused_; }
  Time next_pause() const { return pause_at_; }
  std::string status() const;

 private:
  int slowdown_ = 1;
  bool paused_ = false;
  bool wants_xray_ = false;
  std::string reason_;
  Goal goal_ = Goal::none;
  Time pause_at_ = never;
};

}  // namespace retrace::runner
