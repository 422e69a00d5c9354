// The passes, and going forwards. journeys.cpp has going back.
#include <retrace/runner/debug/debugger.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "debug/history.hpp"

namespace retrace::runner {
namespace {

bool is_stop(const language::Statement& statement) {
  return statement.builtin != nullptr && statement.builtin->id == language::Builtin::Id::stop;
}

}  // namespace

Debugger::Debugger(const language::Program& program, Options options, qb::Process process)
    : program_(program),
      options_(std::move(options)),
      process_(process),
      history_(std::make_unique<History>(options_, statements_)) {
  options_.records_input = true;
  options_.storage = history_->storage();
}

Debugger::~Debugger() = default;

void Debugger::run(const std::function<void(Run&)>& show) {
  const interpreter::Hooks hooks{
      .before = [this](const language::Statement& statement, int depth) { before(statement, depth); },
      .after = [this] { after(); },
      .failed = [this](const qb::Error& error) { failed(error); },
      .is_debugger = true};
  do {
    spent_search_.reset();
    journey_ = std::exchange(next_, std::nullopt);
    statements_ = 0;
    running_.assign(1, {});
    last_depth_ = 0;
    change_.clear();
    is_before_statement_ = is_at_error_ = has_ended_ = false;
    triggers_.forget_values();
    Run pass(interpreted(program_, {}, hooks), options_, process_);
    run_ = &pass;
    history_->begin_pass(pass);
    if (journey_ && journey_->search) journey_->search->begin(pass);
    show(pass);
  } while (next_);
  run_ = nullptr;
}

void Debugger::attend(Front front) {
  front_ = std::move(front);
  journey_ ? aim() : open_front();
}

void Debugger::execute() {
  run_->execute();
  is_before_statement_ = is_at_error_ = false;
  has_ended_ = true;
  goal_.reset();
  history_->end_pass();
  if (journey_ && !next_ && run_->has_finished()) arrive();
}

void Debugger::use_journal(qb::Journal* journal) {
  if (history_->storage()) history_->storage()->use_journal(journal);
}

void Debugger::before(const language::Statement& statement, int depth) {
  if (journey_ && !journey_->search &&
      journey_->to.statement != statements_ + 1) {  // the usual case of a journey
    ++statements_;
    return history_->repeat_assignments();
  }
  if (journey_ || triggers_.has_watchpoints()) worked(running_[last_depth_]);
  last_depth_ = depth;
  if (last_depth_ >= running_.size()) running_.resize(last_depth_ + 1);
  const Place place = detail::meter.place;
  running_[last_depth_] = {++statements_, place, &statement};
  history_->repeat_assignments();
  if (journey_ || goal_ || !change_.empty() || triggers_.has_breakpoint_in(place.line()) ||
      is_stop(statement))
    hold_if_due({statements_, place, &statement}, depth);
}

// It is apart, since a page pays for every call in a function that has a string to destroy.
[[gnu::noinline]] void Debugger::hold_if_due(const Step& step, int depth) {
  is_before_statement_ = true;
  if (journey_) {
    if (journey_->to.statement == statements_) {
      arrive();
    } else if (journey_->search) {
      journey_->search->before(step);
    }
  } else if (!change_.empty()) {
    hold(Cause::change, std::exchange(change_, {}));
  } else if (std::string reason = triggers_.breakpoint_at(step, run_->inspector()); !reason.empty()) {
    hold(Cause::breakpoint, std::move(reason));
  } else if (is_stop(*step.statement)) {
    hold(Cause::breakpoint, "STOP");
  } else if (goal_ && has_reached(*goal_, step, depth)) {
    hold(goal_->cause);
  }
  is_before_statement_ = false;
}

// A journey may have passed the start of this statement without noting it.
void Debugger::after() {
  if (journey_ ? !journey_->search : !triggers_.has_watchpoints()) return;
  last_depth_ = run_->inspector().call_stack()->depth();
  running_.resize(std::max(running_.size(), last_depth_ + 1));
  running_[last_depth_].place = detail::meter.place;
  worked(running_[last_depth_]);
}

[[gnu::noinline]] void Debugger::worked(const Step& step) {
  if (journey_) {
    if (journey_->search) journey_->search->worked(step);
  } else if (triggers_.has_watchpoints()) {
    if (const std::string changed = triggers_.change(*run_->inspector().call_stack()); !changed.empty())
      change_ = fmt::format("Line {} has changed {}", step.place.line(), changed);
  }
}

void Debugger::failed(const qb::Error& error) {
  is_at_error_ = true;
  const std::string report = fmt::format("Error {}: {}", error.number(), error.what());
  if (!journey_) return is_engaged_ ? hold(Cause::error, report) : void();
  if (!journey_->search) journey_ = {Moment{}, report, Cause::error};
  arrive();
}

bool Debugger::has_reached(const Goal& goal, const Step& step, int depth) const {
  if (goal.only_at.is_known()) return step.place == goal.only_at;
  return depth < goal.deepest || (depth == goal.deepest && step.place != goal.elsewhere_than);
}

// Whoever ends the pause may have asked to stop the run or to go back. The statement must not run then.
void Debugger::hold(Cause cause, std::string reason) {
  playback_.pause(std::move(reason));
  note_pause();
  cause_ = cause;
  front_.wait();
  run_->inputs().obey_stop();
}

void Debugger::note_pause() {
  is_engaged_ = true;
  ++pauses_;
  cause_ = Cause::request;
  goal_.reset();
  run_->observers().cancel(&goal_);
  history_->publish();
}

void Debugger::go(const Goal& goal) {
  if (is_travelling()) throw Refusal("It is still going back");
  if (has_ended_) throw Refusal("The program has ended");
  is_engaged_ = true;
  playback_.go();
  goal_ = goal;
}

void Debugger::pause() {
  constexpr Time long_for_a_statement = from_seconds(0.002);
  if (is_travelling()) return cancel_journey();
  if (has_ended_) return run_->has_failed() ? travel({Moment{}}) : step_back();
  if (playback_.paused()) return;
  go({.cause = Cause::request});
  const Time latest = run_->observers().machine().now() + long_for_a_statement / playback_.slowdown();
  run_->observers().schedule(
      latest, [this] { hold(Cause::request); }, &goal_);
}

void Debugger::resume() {
  go({});
  goal_.reset();
}

void Debugger::step_into() { go({}); }

void Debugger::step_over() {
  go({.deepest = run_->inspector().call_stack()->depth(), .elsewhere_than = detail::meter.place});
}

void Debugger::step_out() { go({.deepest = run_->inspector().call_stack()->depth() - 1}); }

int Debugger::line_that_runs(const std::string& file, int line) {
  const std::optional<int> number = number_of_file(file, run_->inspector());
  if (!number) return line;  // perhaps CHAIN will bring it
  if (line < 1 || line > std::ssize(run_->inspector().listing(*number).lines)) return 0;
  const language::Statement* first = run_->inspector().call_stack()->first_statement_from({line, *number});
  return first != nullptr ? first->at.line : 0;
}

void Debugger::run_to(const std::string& file, int line) {
  const std::optional<int> number = number_of_file(file, run_->inspector());
  const int target = number ? line_that_runs(file, line) : 0;
  if (target == 0) throw Refusal("No statement runs from that line on");
  go({.only_at = {target, *number}});
}

std::vector<int> Debugger::set_breakpoints(const std::string& file, std::vector<Breakpoint> breakpoints) {
  std::vector<int> lines;
  lines.reserve(breakpoints.size());
  for (Breakpoint& breakpoint : breakpoints)
    lines.push_back(breakpoint.line = line_that_runs(file, breakpoint.line));
  is_engaged_ |= !breakpoints.empty();
  triggers_.set_breakpoints(file, std::move(breakpoints));
  return lines;
}

void Debugger::toggle_breakpoint(const std::string& file, int line) {
  std::vector<Breakpoint> breakpoints = triggers_.breakpoints_in(file);
  const int target = line_that_runs(file, line);
  if (std::erase_if(breakpoints, [&](const Breakpoint& old) { return old.line == target; }) == 0)
    breakpoints.push_back({target});
  set_breakpoints(file, std::move(breakpoints));
}

void Debugger::set_watchpoints(const std::vector<CallStack::Watch>& watches) {
  triggers_.set_watchpoints(watches);
  if (!is_travelling() && !has_ended_) triggers_.change(*run_->inspector().call_stack());
}

CallStack& Debugger::call_stack() {
  if (has_ended_) throw Refusal("The program has ended");
  if (!is_paused()) throw Refusal("The program is running");
  return *run_->inspector().call_stack();
}

void Debugger::assign(int call, const std::string& variable, const std::string& expression) {
  CallStack& stack = call_stack();
  if (options_.replay) throw Refusal("A replay cannot be changed");
  if (!is_before_statement_) throw Refusal("It stands within a statement; step forwards or back first");
  stack.assign(call, variable, expression);
  history_->add({statements_, call, variable, expression});
  triggers_.change(stack);
  ++pauses_;
}

bool Debugger::has_assignments() const { return history_->has_assignments(); }

Time Debugger::end() const { return history_->end(); }

}  // namespace retrace::runner
