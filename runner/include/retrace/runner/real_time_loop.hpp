// The one loop that shows a run in real time, and pauses, slows and steps it. The SDL window and the page
// each derive from it, and supply their own ways to sleep, to show a picture and to take input.
//
// It is an observer that wakes once a frame, so the program runs on the same thread, between its turns.
#pragma once

#include <retrace/runner/debug/debugger.hpp>
#include <retrace/runner/display.hpp>
#include <retrace/runner/host_mouse.hpp>
#include <retrace/runner/pacer.hpp>

namespace retrace::runner {

class RealTimeLoop : public Host {
 public:
  // Only an interpreted program has a debugger.
  RealTimeLoop(Inputs& inputs, Observers& observers, Display& display, Debugger* debugger = nullptr);

  Time poll(const Machine& machine) final;
  void between_statements() final { follow_pause(); }
  bool may_type() const final { return true; }

 protected:
  using Clock = Pacer::Clock;

  // The monitor's own rate, if pictures wait for it; otherwise 0.
  virtual double refresh_hertz() const { return 0; }
  // The time may be negative, when the run is late.
  virtual void sleep(Clock::duration time) = 0;
  // While paused: returns when there may be input, or sooner.
  virtual void wait_for_user() = 0;
  // Makes the sound up to that time, and plays it if it is to be heard.
  virtual void play_until(Time time, bool is_heard) = 0;
  // Shows display().picture(). It may give false, to be asked again.
  virtual bool present() = 0;
  // It should take only one key event, so that a program that polls port 60h sees even the briefest press.
  virtual void take_input() = 0;
  // Now and then during a journey, in place of pictures.
  virtual void show_progress(double /*part*/) {}
  // The debugger has paused the program.
  virtual void show_pause() {}
  virtual void tell(const std::string& news) = 0;

  // What the user can ask for. With a debugger, some may throw a Refusal.
  void pause();
  void go(Time until = never);
  void step_statement();
  void step_frame();
  void frame_back();
  void seek_trouble();
  void set_slow_motion(int times);
  void show_xray(bool on);
  void stop(Stop::Reason reason);
  // The place is in parts of the picture's width and height. A click also goes to the X-ray.
  void move_mouse(double x, double y);
  void press_mouse(double x, double y, Mouse::Button button);
  void drag_mouse(double x, double y);
  void release_mouse(Mouse::Button button) { mouse_.take_button(button, false); }

  void redraw() { needs_picture_ = true; }
  void note_program_ended() { has_ended_ = true; }
  bool has_ended() const { return has_ended_; }
  // Whether the driver's pointer stands in for the user's own. Ask at every turn.
  bool replaces_pointer() { return mouse_.replaces_pointer() && is_running(); }

  const Machine& machine() const { return observers_.machine(); }
  Inputs& inputs() { return inputs_; }
  Display& display() const { return display_; }
  const Playback& playback() const { return playback_; }
  Debugger* debugger() const { return debugger_; }
  bool is_travelling() const { return debugger_ != nullptr && debugger_->is_travelling(); }

 private:
  bool is_running() const { return !playback_.paused() && !has_ended_ && !is_travelling(); }
  void open();
  Time travel();
  void follow_pause();
  void present_if_changed();
  void wait_while_paused();
  Time next_turn() const;

  Inputs& inputs_;
  Observers& observers_;
  Display& display_;
  Playback& playback_;
  Debugger* debugger_;
  bool is_open_ = false;
  HostMouse mouse_;
  Pacer pacer_;
  bool has_told_of_slowness_ = false;
  Clock::time_point presented_at_;
  std::optional<Clock::time_point> travelling_since_;
  Clock::time_point looked_at_;
  std::int64_t changes_shown_ = 0;
  bool needs_picture_ = true;
  bool has_ended_ = false;
};

}  // namespace retrace::runner
