#include <retrace/lab/measure/damage_watch.hpp>
#include <retrace/lab/searches.hpp>

#include <fmt/format.h>

namespace retrace::lab {
namespace {

// Judging frames is many times slower than only running.
constexpr int seconds_searched = 10;

class DamageSearch final : public runner::Search {
 public:
  explicit DamageSearch(Time present) : present_(present) {}

  void begin(runner::Run& run) override {
    Observers& observers = run.observers();
    observers.schedule(std::max(present_ - from_seconds(seconds_searched), Time{}),
                       [this, &observers] { watch(observers); });
  }

  Finding result() override {
    if (watch_) watch_->conclude();
    if (observers_ != nullptr) observers_->report_statements(false, this);
    return last_;
  }

 private:
  void watch(Observers& observers) {
    observers_ = &observers;
    const Machine& machine = observers.machine();
    watch_.emplace(machine).on_frame = [this, &machine](const JudgedFrame& frame) {
      const Timing& timing = machine.card().beam().timing();
      const Time shown = frame.start + (timing.lines_shown + 1) * timing.line;
      if (is_damage(frame.damage) && shown < present_)
        last_ = {runner::Moment{.time = shown},
                 fmt::format("This frame has {} pixels wrong", frame.wrong_pixels)};
    };
    observers.attach(*watch_);
    observers.report_statements(true, this);
    observers.scan_from(machine.now());
  }

  Time present_;
  Observers* observers_ = nullptr;
  std::optional<DamageWatch> watch_;
  Finding last_{std::nullopt, fmt::format("No frame of the last {} s was damaged", seconds_searched)};
};

}  // namespace

void back_to_damage(runner::Debugger& debugger) {
  debugger.back_to(std::make_unique<DamageSearch>(debugger.now()));
}

}  // namespace retrace::lab
