#include "cure/profile.hpp"

#include <algorithm>
#include <cmath>
#include <retrace/emu/pages.hpp>
#include <utility>

namespace retrace::lab {

class Profile::Profiler : public PictureWatch {
 public:
  Profiler(Profile& profile, runner::Run& run) : PictureWatch(run.observers().machine()), profile_(profile) {
    run.observers().attach(*this);
    run.observers().report_statements(true, this);
  }

  void begin(const Statement& statement) {
    Tracked& tracked = tracked_[&statement];
    if (tracked.profile == nullptr) tracked.profile = &profile_.statements_[&statement];
    StatementProfile& profile = *tracked.profile;
    details_.back().is_settled = true;
    if (profile.runs++ > 0) end_pass(profile, tracked.change);
    profile.times.add(machine().now());
    if (profile.runs == 1 || tracked.change + 1 != details_.size()) since_change_.push_back(&tracked);
    tracked.change = details_.size() - 1;
    tracked.step = ++steps_;
    profile.pages = pages_;
    profile.character_height = machine().bios_data().byte(BiosData::character_height);
    profile.frames_per_second = frames_per_second_;
    profile.last_color = last_color_;
    if (statement.builtin != nullptr && statement.builtin->id == language::Builtin::Id::color)
      last_color_ = &statement;
    running_ = &statement;
  }

 private:
  struct Detail {
    double amount;
    bool is_settled = false;  // it lasted until the end of a statement
  };

  struct Tracked {
    StatementProfile* profile = nullptr;
    // When it last ran.
    std::size_t change = 0;
    std::int64_t step = 0;
  };

  double detail() const { return static_cast<double>(page().now().histogram.detail()); }
  StatementProfile& running() { return profile_.statements_[running_]; }

  void end_pass(StatementProfile& profile, std::size_t first_change) const {
    const auto pass = std::span(details_).subspan(first_change);
    if (pass.size() == 1) return;
    ++profile.changing_passes;
    double rise = 0, fall = 0, highest = -HUGE_VAL;
    for (double last = pass.front().amount; const Detail detail : pass) {
      (detail.amount > last ? rise : fall) += std::abs(detail.amount - last);
      last = detail.amount;
      // No edit can show what a statement draws and takes away by itself, as PRINT does when it scrolls.
      if (detail.is_settled) highest = std::max(highest, detail.amount);
    }
    if (rise + fall == 0) return;
    profile.total_lack +=
        (highest - std::max(pass.front().amount, pass.back().amount)) / std::max(rise, fall);
    profile.total_imbalance += std::abs(rise - fall) / (rise + fall);
  }

  void drew(Addresses addresses) override {
    PictureWatch::drew(addresses);
    if (std::exchange(fingerprint_, page().now().fingerprint) == page().now().fingerprint) return;
    picture_changed();
    if (page().view().overlaps(addresses))
      running().beam_passed = std::max(running().beam_passed, beam_passed());
  }

  Time beam_passed() const {
    const Timing timing = machine().card().registers().timing();
    const std::vector<std::uint16_t>& rows = page().view().rows();
    const auto rows_above = std::ranges::lower_bound(rows, page().last_changed().end) - rows.begin();
    const auto line = rows_above * timing.lines_shown / std::ssize(rows);
    return timing.frame() * (timing.lines - timing.first_retrace_line + line) / timing.lines;
  }

  void between_statements() override {
    PictureWatch::between_statements();
    const std::uint64_t changes = machine().card().display_changes();
    if (std::exchange(display_changes_, changes) == changes) return;
    pages_ = Pages(machine().bios_data()).count;
    frames_per_second_ = 1 / to_seconds(machine().card().registers().timing().frame());
    picture_changed();
  }

  void rested(Rest rest) override {
    PictureWatch::rested(rest);
    if (rest.waits) ++running().waits;
    if (rest.cause == Rest::timer && !rest.waits) ++running().clock_readings;
    if (rest.cause == Rest::seeding) running().clock_readings = 0;
  }

  void picture_finished(const Finish& finish) override {
    if (finish.sign == Sign::flips) ++running().flips;
    if ((finish.sign == Sign::delays || finish.sign == Sign::waits) && page().steps() == 0)
      ++running().finishes;
  }

  void started_anew() override {}

  void picture_changed() {
    const double last = details_.back().amount;
    (detail() > last ? running().added : running().removed) += std::abs(detail() - last);
    details_.push_back({detail()});
    for (const Tracked* tracked : since_change_) {
      tracked->profile->next_to_change = running_;
      tracked->profile->distance_to_change = steps_ - tracked->step;
    }
    since_change_.clear();
  }

  Profile& profile_;
  std::unordered_map<const Statement*, Tracked> tracked_;
  const Statement *running_ = nullptr, *last_color_ = nullptr;
  std::int64_t steps_ = 0;
  std::vector<Detail> details_{{detail()}};  // after each change of the picture
  std::vector<const Tracked*> since_change_;
  std::uint64_t fingerprint_ = 0, display_changes_ = 0;
  int pages_ = 1;
  double frames_per_second_ = 0;
};

Profile::Profile(const Trials& trials, const language::Program& program) {
  Profiler* profiler = nullptr;
  const auto tracer = [&profiler](const Statement& statement, int /*depth*/) { profiler->begin(statement); };
  trials.run(runner::interpreted(program, {}, {.before = tracer}), [&](runner::Run& run) {
    Profiler watching(*this, run);
    profiler = &watching;
    run.execute();
  });
}

const StatementProfile& Profile::of(const Statement& statement) const {
  static const StatementProfile never_ran;
  const auto found = statements_.find(&statement);
  return found != statements_.end() ? found->second : never_ran;
}

}  // namespace retrace::lab
