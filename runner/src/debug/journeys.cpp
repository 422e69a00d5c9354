// Going back. A journey with a Search leads to the present, and is followed by one to what that has found.
#include <algorithm>
#include <retrace/runner/debug/debugger.hpp>

#include "debug/history.hpp"

namespace retrace::runner {
namespace {

// The monitor and the X-ray's timeline show what came just before.
constexpr Time time_to_open = from_seconds(0.25);

}  // namespace

Moment Debugger::present() const {
  if (next_) return next_->to;
  if (journey_) return journey_->to;
  if (has_ended_ || is_at_error_) return {};
  return is_before_statement_ ? Moment{statements_} : Moment{.time = run_->observers().machine().now()};
}

Time Debugger::now() const {
  return is_travelling() ? history_->time_before(present())
                         : std::min(run_->observers().machine().now(), end());
}

double Debugger::progress() const {
  return next_ ? 0
               : std::min(to_seconds(run_->observers().machine().now()) / to_seconds(now() + Time{1}), 1.);
}

// From within a statement, the way back leads to its start.
void Debugger::step_back() {
  const Moment from = present();
  if (is_travelling() && from.statement == 0) return;
  if (from.statement == 1 && !is_travelling()) throw Refusal("This is the first statement");
  travel({Moment{std::max<std::int64_t>(from.statement > 0 ? from.statement - 1 : statements_, 1)}});
}

void Debugger::go_to(Time time) {
  if (time <= Time{}) return travel({Moment{1}, "The start"});
  travel({Moment{.time = std::min(time, end())}});
}

void Debugger::back_to_breakpoint() {
  if (triggers_.empty()) return go_to({});
  travel({present(), {}, Cause::breakpoint, search_for(triggers_, {Moment{1}, "The start"})});
}

void Debugger::back_to_change(int call, const std::string& expression) {
  Triggers only;
  only.set_watchpoints({call_stack().watch(call, expression)});
  travel(
      {present(), {}, Cause::change, search_for(only, {std::nullopt, expression + " has not changed yet"})});
}

void Debugger::back_to(std::unique_ptr<Search> search) {
  travel({present(), {}, Cause::step, std::move(search)});
}

// A pass that has not got there yet can take the new goal, so a key that is held down needs few passes.
void Debugger::travel(Journey journey) {
  if (!why_not_back_.empty()) throw Refusal(why_not_back_);
  if (history_->storage() && !history_->storage()->can_rewind())
    throw Refusal("It cannot go back, as it has changed more of the files than can be remembered");
  is_engaged_ = true;
  goal_.reset();
  run_->observers().cancel(&goal_);
  const Time pass_time = run_->observers().machine().now();
  const bool lies_ahead = journey.to.statement > 0 ? journey.to.statement > statements_
                                                   : journey.to.time != never && journey.to.time > pass_time;
  const bool is_searching = journey.search || (journey_ && journey_->search);
  playback_.go();
  if (lies_ahead && !is_searching && !next_ && !has_ended_) {
    journey_ = std::move(journey);
    return aim();
  }
  next_ = std::move(journey);
  run_->inputs().stop(Stop::closed);
}

void Debugger::aim() {
  Observers& observers = run_->observers();
  const Time pass_time = observers.machine().now();
  run_->inputs().let_user_take_over(nullptr);
  observers.cancel(&journey_);
  observers.schedule(
      std::max(history_->time_before(journey_->to) - time_to_open, pass_time), [this] { open_front(); },
      &journey_);
  if (journey_->to.time != never)
    observers.schedule(
        journey_->to.time, [this] { arrive(); }, &journey_);
}

void Debugger::open_front() {
  if (const auto open = std::exchange(front_.open, nullptr)) open();
}

void Debugger::arrive() {
  if (next_) return run_->inputs().obey_stop();
  Journey journey = std::move(*journey_);
  journey_.reset();
  run_->observers().cancel(&journey_);
  if (journey.search) {
    spent_search_ = std::move(journey.search);
    if (!has_ended_) spent_search_->worked(running_[last_depth_]);
    auto [moment, reason] = spent_search_->result();
    journey.reason = std::move(reason);
    if (moment) {
      next_ = {*moment, journey.reason, journey.cause};
      run_->inputs().stop(Stop::closed);
      return has_ended_ ? void() : run_->inputs().obey_stop();
    }
  }
  open_front();
  if (has_ended_) return;
  history_->let_user_take_over();
  triggers_.forget_values();
  triggers_.change(*run_->inspector().call_stack());
  hold(journey.cause, std::move(journey.reason));
}

void Debugger::cancel_journey() {
  if (next_) return;
  if (journey_ && journey_->search) spent_search_ = std::move(journey_->search);
  if (journey_) go_to(run_->observers().machine().now() + from_seconds(0.05));
}

void Debugger::quit() {
  if (journey_ && journey_->search) spent_search_ = std::move(journey_->search);
  run_->observers().cancel(&journey_);
  journey_.reset();
  next_.reset();
}

}  // namespace retrace::runner
