#include <algorithm>
#include <retrace/runner/real_time_loop.hpp>

namespace retrace::runner {

using namespace std::chrono_literals;

RealTimeLoop::RealTimeLoop(Inputs& inputs, Observers& observers, Display& display, Debugger* debugger)
    : inputs_(inputs),
      observers_(observers),
      display_(display),
      playback_(display.playback()),
      debugger_(debugger),
      mouse_(inputs, observers) {
  if (display.xray() != nullptr) display.xray()->expect_user();
  if (debugger == nullptr) {
    open();
    return;
  }
  const auto wait = [this] {
    travelling_since_.reset();
    if (debugger_->is_before_statement()) display_.show_memory();
    show_pause();
    wait_while_paused();
  };
  debugger->attend({[this] { open(); }, wait});
}

// Scanning frames and following statements would slow a journey down.
void RealTimeLoop::open() {
  is_open_ = true;
  observers_.scan_from(machine().now());
  display_.show_xray(playback_.wants_xray());
  display_.set_slow_motion(playback_.slowdown());
}

Time RealTimeLoop::travel() {
  constexpr int most_keys = 64;  // all that have piled up, so that they need no pass of their own
  constexpr auto between_looks = 30ms, worth_telling = 300ms;
  play_until(machine().now(), false);
  const Clock::time_point now = Clock::now();
  if (!travelling_since_) travelling_since_ = looked_at_ = now;
  if (now - looked_at_ > between_looks) {
    sleep({});
    for (int key = 0; key < most_keys; ++key) take_input();
    if (now - *travelling_since_ > worth_telling && is_travelling()) show_progress(debugger_->progress());
    looked_at_ = Clock::now();
  }
  return is_open_ ? next_turn() : machine().now() + from_seconds(0.1);
}

Time RealTimeLoop::poll(const Machine& machine) {
  if (is_travelling()) return travel();
  const double frame_hertz = 1 / to_seconds(machine.card().beam().timing().frame());
  const double speed =
      playback_.real_time() ? Pacer::locked_speed(frame_hertz, refresh_hertz()) : 1.0 / playback_.slowdown();
  const Clock::duration lead = pacer_.lead(machine.now(), Clock::now(), speed);
  if (pacer_.is_outrun() && !std::exchange(has_told_of_slowness_, true))
    tell(
        "This computer cannot keep up, so the program runs more slowly than it should. Its results stay the "
        "same");
  sleep(lead);
  play_until(machine.now(), playback_.real_time());
  playback_.time_reached(machine.now());
  // A run that is more than a frame late leaves most pictures out.
  if (lead > -17ms || Clock::now() - presented_at_ > 100ms) present_if_changed();
  take_input();
  follow_pause();
  return next_turn();
}

// The next turn comes as soon as the beam has finished a picture.
Time RealTimeLoop::next_turn() const {
  constexpr double longest_turn_seconds = 0.025;  // of wall time without a look at the keys
  const Time now = machine().now();
  const Beam& beam = machine().card().beam();
  Time picture_end = beam.top() + beam.timing().lines_shown * beam.timing().line;
  if (picture_end <= now) picture_end += beam.timing().frame();
  return std::min(
      {picture_end, now + from_seconds(longest_turn_seconds / playback_.slowdown()), playback_.next_pause()});
}

void RealTimeLoop::present_if_changed() {
  const bool beam_is_seen_moving = playback_.slowdown() > 1 && !playback_.paused();
  if (!needs_picture_ && !beam_is_seen_moving && display_.changes() == changes_shown_) return;
  if (!present()) return;
  needs_picture_ = false;
  changes_shown_ = display_.changes();
  presented_at_ = Clock::now();
}

void RealTimeLoop::follow_pause() {
  if (!playback_.paused()) return;
  if (debugger_ != nullptr) debugger_->note_pause();
  wait_while_paused();
}

void RealTimeLoop::wait_while_paused() {
  constexpr auto longest_recorded_pause = 2s;  // after the last key or click
  redraw();
  for (auto last_change = Clock::now(), recorded = last_change; playback_.paused(); take_input()) {
    if (needs_picture_) last_change = Clock::now();
    present_if_changed();
    wait_for_user();
    const auto now = Clock::now();
    const Time unrecorded = from_seconds(std::chrono::duration<double>(now - recorded).count());
    if (unrecorded < Playback::picture_period) continue;  // a moving mouse ends the wait far more often
    if (now - last_change < longest_recorded_pause) display_.record_pause(unrecorded);
    recorded = now;
  }
  pacer_.restart();
}

void RealTimeLoop::pause() {
  debugger_ != nullptr ? debugger_->pause() : playback_.pause();
  redraw();
}

void RealTimeLoop::step_statement() {
  debugger_ != nullptr ? debugger_->step_into() : playback_.go(Playback::Goal::statement);
  redraw();
}

void RealTimeLoop::go(Time until) {
  if (!is_travelling()) playback_.go(Playback::Goal::none, until);
  redraw();
}

void RealTimeLoop::step_frame() {
  const Time frame = machine().card().beam().timing().frame();
  Past* const past = display_.xray() != nullptr && debugger_ == nullptr ? display_.xray()->past() : nullptr;
  past != nullptr && past->now() < past->end() ? past->go_to(past->now() + frame)
                                               : go(machine().now() + frame);
}

void RealTimeLoop::frame_back() {
  if (Past* const past = display_.xray()->past())
    past->go_to(past->now() - machine().card().beam().timing().frame());
}

void RealTimeLoop::seek_trouble() {
  if (display_.shows_xray() && !is_travelling()) display_.xray()->seek_trouble();
  redraw();
}

void RealTimeLoop::set_slow_motion(int times) {
  display_.set_slow_motion(times);
  pacer_.restart();
  redraw();
}

void RealTimeLoop::show_xray(bool on) {
  playback_.set_wants_xray(on);
  if (is_open_) display_.show_xray(on);
  if (on && debugger_ != nullptr) debugger_->engage();
  pacer_.restart();
  redraw();
}

void RealTimeLoop::stop(Stop::Reason reason) {
  if (debugger_ != nullptr) debugger_->quit();
  go();
  display_.set_slow_motion(1);
  inputs_.stop(reason);
}

// While the X-ray is paused, the pointer must not move over what the user is looking at.
void RealTimeLoop::move_mouse(double x, double y) {
  if (!is_running()) return;
  if (!display_.shows_xray()) return mouse_.take_motion(x, y);
  const Rect whole = display_.xray()->area(), monitor = display_.xray()->monitor_area();
  mouse_.take_motion((x * whole.width - monitor.x) / monitor.width,
                     (y * whole.height - monitor.y) / monitor.height);
}

void RealTimeLoop::press_mouse(double x, double y, Mouse::Button button) {
  move_mouse(x, y);
  if (is_running()) mouse_.take_button(button, true);
  if (!playback_.wants_xray() || is_travelling()) return;
  const Rect whole = display_.xray()->area();
  const int column = static_cast<int>(x * whole.width), row = static_cast<int>(y * whole.height);
  redraw();
  button == Mouse::right ? display_.xray()->right_click(column, row) : display_.xray()->click(column, row);
}

void RealTimeLoop::drag_mouse(double x, double y) {
  if (!playback_.wants_xray()) return;
  const Rect whole = display_.xray()->area();
  display_.xray()->drag(static_cast<int>(x * whole.width), static_cast<int>(y * whole.height));
  redraw();
}

}  // namespace retrace::runner
