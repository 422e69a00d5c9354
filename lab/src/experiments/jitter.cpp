#include <algorithm>
#include <cmath>
#include <retrace/lab/planets_scene.hpp>
#include <retrace/lab/running_sums.hpp>
#include <utility>

#include "experiments/bench.hpp"

namespace retrace::lab {
namespace {

// Reads the three times of each loop.
class Timekeeper {
 public:
  explicit Timekeeper(TimeSource source)
      : kind_(source.kind),
        timer_at_boot_(qb::TIMER().value()),
        low_pass_(source.n),
        running_sums_(kind_ == TimeSource::running_sums ? source.n : 1, -head_start) {
    if (kind_ == TimeSource::fine_clock || kind_ == TimeSource::retrace_and_fine_clock)
      fine_at_boot_ = qb::fine_timer().value() - qb::seconds_since_boot();
  }

  Loop read() {
    if (kind_ == TimeSource::retrace_and_fine_clock) qb::wait_for_retrace();
    const double now = qb::seconds_since_boot();
    const double timer = qb::TIMER().value() - timer_at_boot_;
    const double raw = on_the_day_of(now, timer);
    switch (kind_) {
      case TimeSource::timer: return {now, raw, raw};
      case TimeSource::low_pass: return {now, raw, low_pass_.add(timer).value()};
      case TimeSource::running_sums:
        return {now, raw, running_sums_.add(timer - head_start).value() + head_start};
      default: return {now, raw, on_the_day_of(now, qb::fine_timer().value() - fine_at_boot_)};
    }
  }

 private:
  static constexpr double head_start = 10;  // the article's time begins at -10

  static double on_the_day_of(double now, double reading) {
    return reading + day * std::round((now - reading) / day);
  }

  TimeSource::Kind kind_;
  double timer_at_boot_;
  double fine_at_boot_ = 0;
  qb::LowPass low_pass_;
  RunningSums running_sums_;
};

std::size_t first_loop_after(const std::vector<Loop>& loops, double seconds) {
  return std::ranges::lower_bound(loops, seconds, {}, &Loop::seconds) - loops.begin();
}

// Gives the numbers of the loops whose steps count. A loop's step is the distance from the loop before it.
std::vector<std::size_t> steps_to_judge(std::size_t loops, std::size_t resumed, std::size_t settling) {
  std::vector<std::size_t> steps;
  for (std::size_t i = settling; i < loops; ++i) {
    if (i < resumed || i >= resumed + settling) steps.push_back(i);
  }
  return steps;
}

std::optional<double> recovery_time(const std::vector<Loop>& loops, std::size_t resumed, double usual_lag) {
  for (std::size_t i = resumed; i < loops.size(); ++i) {
    const double lag = loops[i].seconds - loops[i].shown;
    if (lag < usual_lag + to_seconds(tick_period)) return loops[i].seconds - loops[resumed].seconds;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Loop> run_planets(const Conditions& conditions, TimeSource source, Pause pause) {
  using namespace qb;
  Bench bench(conditions);
  std::vector<Loop> loops;
  bench.run([&] {
    Timekeeper timekeeper(source);
    planets::draw_backdrop();
    Integer page;
    while (INKEY() == "") {
      if (pause.length > 0 && seconds_since_boot() >= pause.start) {
        bench.machine.wait_until(bench.machine.now() + from_seconds(std::exchange(pause.length, 0)));
      }
      loops.push_back(timekeeper.read());
      planets::t = loops.back().shown;
      PCOPY(4, page);
      SCREEN(_, _, page, (page - 1) & 3);
      GOSUB(planets::ZeichneBild);
      SCREEN(_, _, _, page);
      page = (page + 1) & 3;
    }
  });
  return loops;
}

Smoothness judge(const std::vector<Loop>& loops, int n, Pause pause) {
  const std::size_t resumed = pause.length > 0 ? first_loop_after(loops, pause.start) : loops.size();
  std::vector<std::size_t> steps = steps_to_judge(loops.size(), resumed, n + 1);
  Smoothness result{.settled = !steps.empty()};
  if (!result.settled) steps = steps_to_judge(loops.size(), loops.size(), 1);

  const auto mean_of = [&](auto figure) {
    double sum = 0;
    for (const std::size_t i : steps) sum += figure(loops[i - 1], loops[i]);
    return sum / static_cast<double>(steps.size());
  };
  const double step = mean_of([](Loop last, Loop loop) { return loop.shown - last.shown; });
  result.loop_time = mean_of([](Loop last, Loop loop) { return loop.seconds - last.seconds; });
  result.frozen_share = mean_of([](Loop last, Loop loop) { return loop.shown == last.shown ? 1 : 0; });
  result.step_deviation =
      std::sqrt(mean_of([&](Loop last, Loop loop) { return std::pow(loop.shown - last.shown - step, 2); }));
  result.lag_behind_timer = mean_of([](Loop, Loop loop) { return loop.raw - loop.shown; });
  result.lag_behind_truth = mean_of([](Loop, Loop loop) { return loop.seconds - loop.shown; });
  if (result.settled) result.recovery = recovery_time(loops, resumed, result.lag_behind_truth);
  return result;
}

}  // namespace retrace::lab
