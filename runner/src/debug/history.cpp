#include "debug/history.hpp"

#include <algorithm>

namespace retrace::runner {
namespace {

constexpr Time between_marks = from_seconds(0.25);

// The user's hands have left the keys since, and the releases lie in a future that is gone.
std::vector<Input> releases_after(const std::vector<TimedInput>& given) {
  std::map<std::pair<int, bool>, Input> keys;
  std::map<Mouse::Button, Input> buttons;
  for (const auto& [time, input] : given) {
    if (const auto* press = std::get_if<input::Press>(&input))
      keys.insert({{press->key.scan_code, press->key.grey}, input::Release{press->key}});
    if (const auto* release = std::get_if<input::Release>(&input))
      keys.erase({release->key.scan_code, release->key.grey});
    if (const auto* click = std::get_if<input::MouseButton>(&input)) {
      buttons.erase(click->button);
      if (click->down) buttons.insert({click->button, input::MouseButton{click->button, false}});
    }
  }
  std::vector<Input> releases;
  releases.reserve(keys.size() + buttons.size());
  for (const auto& [key, release] : keys) releases.push_back(release);
  for (const auto& [button, release] : buttons) releases.push_back(release);
  return releases;
}

}  // namespace

History::History(const Options& options, const std::int64_t& statements)
    : statements_(statements),
      storage_(options.scratch || options.replay ? nullptr : std::make_shared<dos::RewindableStorage>()) {}

Time History::end() const { return run_ != nullptr && is_live_ ? now() : end_.value_or(Time{}); }

Time History::time_before(Moment moment) const {
  if (moment.statement == 0) return std::min(moment.time, end());
  const auto later = std::ranges::lower_bound(marks_, moment.statement, {}, &Mark::statements);
  return later == marks_.begin() ? Time{} : std::prev(later)->time;
}

// A recording that the user has asked to replay brings its own input.
void History::begin_pass(Run& run) {
  run_ = &run;
  next_assignment_ = 0;
  is_live_ = !end_;
  mark();
  if (is_live_) return;
  try {
    if (storage_) storage_->rewind();
  } catch (const dos::Error& error) {
    run.observers().warn_once(std::string("a file cannot be shown as it was: ") + error.what());
  }
  if (!run.options().replay) run.inputs().replay(input_);
  run.observers().schedule(
      *end_ + Time{1}, [this] { go_live(); }, &input_);
}

void History::assign_if_due() {
  for (; next_assignment_ < assignments_.size() && assignments_[next_assignment_].statement == statements_;
       ++next_assignment_) {
    const Assignment& made = assignments_[next_assignment_];
    try {
      run_->inspector().call_stack()->assign(made.call, made.variable, made.expression);
    } catch (const Refusal&) {
      run_->observers().warn_once(
          "the run has not repeated itself; perhaps a file that it reads has changed");
    }
  }
}

void History::add(Assignment assignment) {
  go_live();
  assignments_.push_back(std::move(assignment));
  ++next_assignment_;
}

void History::let_user_take_over() {
  if (run_ != nullptr && !run_->options().replay) run_->inputs().let_user_take_over([this] { go_live(); });
}

void History::go_live() {
  if (run_ == nullptr || std::exchange(is_live_, true)) return;
  run_->observers().cancel(&input_);
  assignments_.resize(next_assignment_);
  std::erase_if(marks_, [this](const Mark& later) { return later.time > now(); });
  if (run_->options().replay) return;
  run_->inputs().end_replay();
  for (const Input& release : releases_after(run_->recording().input)) run_->inputs().send(release);
}

void History::mark() {
  if (is_live_) marks_.push_back({now(), statements_});
  publish();
  run_->observers().schedule(
      now() + between_marks, [this] { mark(); }, this);
}

void History::publish() {
  if (!storage_ || run_ == nullptr || !is_live_) return;
  try {
    storage_->publish();
  } catch (const dos::Error& error) {
    run_->observers().warn_once(std::string("a change to a file has not reached the disk: ") + error.what());
  }
}

void History::end_pass() {
  publish();
  if (is_live_) {
    input_ = run_->recording().input;
    end_ = run_->recording().end;
  }
  run_->observers().cancel(this);
  run_->observers().cancel(&input_);
  run_ = nullptr;
}

}  // namespace retrace::runner
