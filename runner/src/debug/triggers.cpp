#include <retrace/runner/debug/triggers.hpp>

#include <fmt/format.h>

#include <retrace/language/words.hpp>

namespace retrace::runner {
namespace {

std::string key_of(const std::string& file) {
  return language::to_upper(std::filesystem::path(file).filename().string());
}

class TriggerSearch final : public Search {
 public:
  TriggerSearch(Triggers triggers, Finding otherwise)
      : triggers_(std::move(triggers)), last_(std::move(otherwise)) {
    triggers_.forget_values();
  }

  void begin(Run& run) override { inspector_ = &run.inspector(); }
  void before(const Step& step) override { note(step, triggers_.breakpoint_at(step, *inspector_)); }
  Finding result() override { return last_; }

  void worked(const Step& step) override {
    if (!triggers_.has_watchpoints()) return;
    if (const std::string changed = triggers_.change(*inspector_->call_stack()); !changed.empty())
      note(step, fmt::format("This line changes {}", changed));
  }

 private:
  void note(const Step& step, std::string reason) {
    if (!reason.empty()) last_ = {Moment{step.number}, std::move(reason)};
  }

  Triggers triggers_;
  Finding last_;
  Inspector* inspector_ = nullptr;
};

}  // namespace

void Triggers::set_breakpoints(const std::string& file, std::vector<Breakpoint> breakpoints) {
  breakpoints_[key_of(file)] = std::move(breakpoints);
  lines_.clear();
  for (const auto& [name, in_file] : breakpoints_) {
    for (const Breakpoint& breakpoint : in_file) {
      if (breakpoint.line < 1 || breakpoint.line != Place(breakpoint.line, 0).line()) continue;
      lines_.resize(std::max<std::size_t>(lines_.size(), breakpoint.line + 1));
      lines_[breakpoint.line] = true;
    }
  }
}

std::vector<Breakpoint> Triggers::breakpoints_in(const std::string& file) const {
  const auto found = breakpoints_.find(key_of(file));
  return found != breakpoints_.end() ? found->second : std::vector<Breakpoint>();
}

void Triggers::set_watchpoints(const std::vector<CallStack::Watch>& watches) {
  watchpoints_.clear();
  for (const CallStack::Watch& watch : watches) watchpoints_.push_back({watch});
}

std::string Triggers::breakpoint_at(const Step& step, Inspector& inspector) const {
  const int line = step.place.line();
  if (!has_breakpoint_in(line)) return {};
  CallStack& stack = *inspector.call_stack();
  if (stack.first_statement_from(step.place) != step.statement) return {};
  for (const Breakpoint& breakpoint : breakpoints_in(inspector.listing(step.place.file()).name)) {
    if (breakpoint.line != line) continue;
    try {
      if (breakpoint.condition.empty() || stack.holds(breakpoint.condition)) return "Breakpoint";
    } catch (const Refusal& refusal) {
      return fmt::format("Breakpoint, whose condition fails: {}", refusal.what());
    }
  }
  return {};
}

std::string Triggers::change(CallStack& stack) {
  std::string changed;
  for (auto& [watch, last] : watchpoints_) {
    std::optional<CallStack::Sample> sample = stack.sample(watch);
    if (sample && last && sample->call == last->call && sample->bytes != last->bytes)
      changed = watch.expression;
    last = std::move(sample);
  }
  return changed;
}

void Triggers::forget_values() {
  for (Watchpoint& watchpoint : watchpoints_) watchpoint.last.reset();
}

std::unique_ptr<Search> search_for(Triggers triggers, Search::Finding otherwise) {
  return std::make_unique<TriggerSearch>(std::move(triggers), std::move(otherwise));
}

std::optional<int> number_of_file(const std::string& file, Inspector& inspector) {
  for (const auto& [number, path] : inspector.call_stack()->files()) {
    if (key_of(path) == key_of(file)) return number;
  }
  return std::nullopt;
}

}  // namespace retrace::runner
