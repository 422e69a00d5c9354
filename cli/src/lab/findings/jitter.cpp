#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "lab/findings/findings.hpp"

namespace retrace::lab {
namespace {

constexpr std::array sweep{4, 16, 64, 256};
constexpr int article_n = 64;
constexpr double long_run = 300;  // a run of at least this many seconds reports drift
constexpr double sample_of_long_run = 60;

struct Trial {
  TimeSource source;
  std::vector<Loop> loops;
  Smoothness smoothness;
};

// The planets on each clock.
struct Trials {
  Conditions conditions;
  Pause pause;
  Trial raw{};
  std::vector<Trial> filters{};
  std::size_t featured = 0;  // of the filters
  Trial article{}, fine{}, retrace{};

  const Trial& ours() const { return filters[featured]; }
  bool is_long() const { return conditions.seconds >= long_run; }

  std::vector<const Trial*> all() const {
    std::vector<const Trial*> list{&raw};
    for (const Trial& filter : filters) list.push_back(&filter);
    list.insert(list.end(), {&article, &fine, &retrace});
    return list;
  }
};

Trial run_trial(const Conditions& conditions, TimeSource source, Pause pause) {
  std::vector<Loop> loops = run_planets(conditions, source, pause);
  if (loops.size() < 2) throw UsageError("the planets made fewer than two loops; give them more --seconds");
  const Smoothness smoothness = judge(loops, source.n, pause);
  return {source, std::move(loops), smoothness};
}

Trials run_trials(const Request& request) {
  const Conditions whole = request.conditions(20 + request.pause);
  if (request.pause >= whole.seconds) throw UsageError("--pause must be shorter than --seconds");
  const Pause pause{std::min((whole.seconds - request.pause) / 3, 10.), request.pause};
  Trials trials{whole, pause};
  // A slow CPU makes too few loops in a sample.
  Conditions sample = whole;
  if (trials.is_long() && whole.setup.cpu.cycles >= Cpu{}.cycles) {
    sample.seconds = std::min(whole.seconds, sample_of_long_run + pause.length);
  }

  const int featured = request.filter.value_or(article_n);
  trials.raw = run_trial(sample, {TimeSource::timer}, pause);
  for (const int n : request.filter ? std::vector{featured} : std::vector(sweep.begin(), sweep.end())) {
    if (n == featured) trials.featured = trials.filters.size();
    trials.filters.push_back(run_trial(n == featured ? whole : sample, {TimeSource::low_pass, n}, pause));
  }
  trials.article = run_trial(whole, {TimeSource::running_sums, featured}, pause);
  trials.fine = run_trial(sample, {TimeSource::fine_clock}, pause);
  trials.retrace = run_trial(sample, {TimeSource::retrace_and_fine_clock}, pause);
  return trials;
}

std::string name_of(TimeSource source) {
  switch (source.kind) {
    case TimeSource::timer: return "raw TIMER";
    case TimeSource::low_pass: return fmt::format("filter, n = {}", source.n);
    case TimeSource::running_sums: return fmt::format("article's, n = {}", source.n);
    case TimeSource::fine_clock: return "fine clock";
    default: return "fine + retrace";
  }
}

// Formats with one decimal, and never gives "-0.0".
std::string tenths(double value) { return fmt::format("{:.1f}", std::round(value * 10) / 10 + 0.); }

void add_smoothness_table(Findings& findings, const Trials& trials) {
  const bool paused = trials.pause.length > 0;
  Table table{{"clock", "loops", "frozen", "deviation, ms", "lag, loops", "late by, ms"}};
  if (paused) table[0].emplace_back("recovery, s");
  bool all_settled = true;
  for (const Trial* trial : trials.all()) {
    const Smoothness& is = trial->smoothness;
    all_settled = all_settled && is.settled;
    table.push_back({name_of(trial->source) + (is.settled ? "" : " *"), std::to_string(trial->loops.size()),
                     fmt::format("{:.1f}%", is.frozen_share * 100),
                     fmt::format("{:.2f}", is.step_deviation * 1000),
                     tenths(is.lag_behind_timer / is.loop_time), tenths(is.lag_behind_truth * 1000)});
    if (paused) table.back().push_back(is.recovery ? fmt::format("{:.2f}", *is.recovery) : "not yet");
  }
  findings.text.emplace_back(table);
  findings.text.emplace_back(
      "A step is how far the planets' time moves in one loop; a frozen step is 0. Lag is counted behind "
      "TIMER, and lateness behind the true time.");
  if (trials.raw.loops.size() * 2 < trials.ours().loops.size()) {
    findings.text.emplace_back(
        fmt::format("Only the two filters with n = {} ran for the whole time.", trials.ours().source.n));
  }
  if (trials.conditions.setup.boot_tick + trials.conditions.seconds / to_seconds(tick_period) >
      ticks_per_day) {
    findings.text.emplace_back("The run crosses midnight, which the article's filter takes for a jump back.");
  }
  if (!all_settled)
    findings.text.emplace_back("* has not settled: it needs n loops, so give it more --seconds.");
}

const Loop& loop_at(const Trial& trial, double seconds) {
  const auto found = std::ranges::lower_bound(trial.loops, seconds, {}, &Loop::seconds);
  return found == trial.loops.end() ? trial.loops.back() : *found;
}

// At most about 600 points of the loops between two times.
template <class Figure>
Series series_of(const Trial& trial, Colour colour, double from, double to, Figure figure) {
  Series series{.name = name_of(trial.source), .colour = colour};
  const std::size_t first = std::max<std::size_t>(&loop_at(trial, from) - trial.loops.data(), 1);
  const std::size_t last = &loop_at(trial, to) - trial.loops.data();
  for (std::size_t i = first; i <= last; i += (last - first) / 600 + 1) {
    series.points.push_back(figure(trial.loops[i - 1], trial.loops[i]));
  }
  return series;
}

void add_close_ups(Findings& findings, const Trials& trials) {
  const double span = 30 * trials.raw.smoothness.loop_time;
  const double to = trials.raw.loops.back().seconds;
  const auto three_clocks = [&](auto figure) {
    std::vector<Series> series;
    for (const auto& [trial, colour] :
         {std::pair{&trials.raw, red}, std::pair{&trials.fine, green}, std::pair{&trials.ours(), blue}}) {
      series.push_back(series_of(*trial, colour, to - span, to, figure));
      series.back().style = Series::line_and_dots;
    }
    return series;
  };
  findings.panels.push_back(draw(Chart{.title = "The planets' time, loop by loop",
                                       .x = {"true time, s"},
                                       .y = {"time drawn, s"},
                                       .series = three_clocks([](Loop, Loop loop) {
                                         return DataPoint{loop.seconds, loop.shown};
                                       })}));
  findings.panels.push_back(draw(Chart{.title = "The step from one loop to the next",
                                       .x = {"true time, s"},
                                       .y = {"step, ms", 0, 0},
                                       .series = three_clocks([](Loop last, Loop loop) {
                                         return DataPoint{loop.seconds, (loop.shown - last.shown) * 1000};
                                       })}));
}

Panel sweep_chart(const Trials& trials) {
  Chart chart{.title = "More readings, less jitter, more lag",
              .x = {"clock"},
              .y = {"deviation of the step, ms", 0, 0}};
  for (const Trial* trial : trials.all()) {
    if (trial == &trials.article) continue;
    const bool filter = trial->source.kind == TimeSource::low_pass;
    const double ms = trial->smoothness.step_deviation * 1000;
    const DataPoint top{static_cast<double>(chart.categories.size()), ms, fmt::format("{:.2f}", ms)};
    chart.series.push_back({"", Series::bars, filter ? blue : trial == &trials.raw ? red : green, {top}});
    chart.categories.push_back(fmt::format(
        "{}\n{:.0f} ms late", filter ? fmt::format("n = {}", trial->source.n) : name_of(trial->source),
        std::abs(trial->smoothness.lag_behind_truth * 1000)));
    chart.y.high = std::max(chart.y.high.value_or(0), ms * 1.1);
  }
  return draw(chart);
}

Panel pause_chart(const Trials& trials) {
  const double resumed = trials.pause.start + trials.pause.length;
  const double span = 1.2 * trials.filters.back().source.n * trials.raw.smoothness.loop_time;
  Chart chart{.title = fmt::format("Catching up after a pause of {:g} s", trials.pause.length),
              .x = {"time since the pause, s", 0, 0},
              .y = {"late by, s", 0, 0}};
  constexpr std::array colours{blue, green, amber, purple};
  for (const Trial& filter : trials.filters) {
    chart.series.push_back(
        series_of(filter, colours.at(chart.series.size()), resumed, resumed + span, [&](Loop, Loop loop) {
          return DataPoint{loop.seconds - resumed, loop.seconds - loop.shown};
        }));
  }
  return draw(chart);
}

void add_drift(Findings& findings, const Trials& trials) {
  const double seconds = trials.conditions.seconds;
  Table table{{"minute", "article's lead, s", "our filter's lead, s"}};
  const int interval = 5 * static_cast<int>(std::ceil(seconds / 3600));
  for (int minute = interval; minute * 60 <= seconds; minute += interval) {
    table.push_back({std::to_string(minute)});
    for (const Trial* trial : {&trials.article, &trials.ours()}) {
      const Loop& loop = loop_at(*trial, minute * 60);
      table.back().push_back(fmt::format("{:.2f}", loop.shown - loop.raw));
    }
  }
  const double critical_minute = (65'536. / trials.ours().source.n + 10) / 60;
  findings.text.emplace_back(fmt::format(
      "The article's fast filter keeps the sum of its readings in a SINGLE. That passes 65,536 after {:.0f} "
      "minutes, and from then on its rounding errors can pile up. Each filter's lead over TIMER:",
      critical_minute));
  findings.text.emplace_back(table);

  const auto lead = [](Loop, Loop loop) { return DataPoint{loop.seconds / 60, loop.shown - loop.raw}; };
  Chart chart{.title = "The fast filter in a long run",
              .x = {"minutes"},
              .y = {"ahead of TIMER by, s"},
              .series = {series_of(trials.article, red, 0, seconds, lead),
                         series_of(trials.ours(), blue, 0, seconds, lead)}};
  if (critical_minute * 60 < seconds) chart.marks = {{critical_minute, "the sum passes 65,536"}};
  findings.panels.push_back(draw(chart));
}

std::string csv_of_loops(const std::vector<Loop>& loops) {
  std::string csv = "frame,seconds,raw,filtered\n";
  for (const Loop& loop : loops) {
    csv += fmt::format("{},{:.8f},{:.8f},{:.8f}\n", &loop - loops.data(), loop.seconds, loop.raw, loop.shown);
  }
  return csv;
}

std::string csv_of_sweep(const Trials& trials) {
  constexpr std::array kinds{"raw", "filter", "article", "fine", "retrace"};
  std::string csv = "clock,n,loops,frozen,deviation,lag,late,recovery\n";
  for (const Trial* trial : trials.all()) {
    const Smoothness& is = trial->smoothness;
    csv += fmt::format("{},{},{},{:.4f},{:.8f},{:.8f},{:.8f},{}\n", kinds.at(trial->source.kind),
                       trial->source.n, trial->loops.size(), is.frozen_share, is.step_deviation,
                       is.lag_behind_timer, is.lag_behind_truth,
                       is.recovery ? fmt::format("{:.4f}", *is.recovery) : "");
  }
  return csv;
}

}  // namespace

Findings jitter_findings(const Request& request) {
  const Trials trials = run_trials(request);
  const bool paused = request.pause > 0;
  Findings findings;
  findings.text.emplace_back(fmt::format(
      "The planets for {:g} s on CPU {}, at {:.1f} loops a second{}:", trials.conditions.seconds,
      trials.conditions.setup.cpu.name(), 1 / trials.raw.smoothness.loop_time,
      paused ? fmt::format(", paused for {:g} s after {:.3g} s", request.pause, trials.pause.start) : ""));
  add_smoothness_table(findings, trials);
  if (trials.is_long()) add_drift(findings, trials);
  if (paused) findings.panels.push_back(pause_chart(trials));
  if (findings.panels.empty()) {
    add_close_ups(findings, trials);
    if (!request.filter) findings.panels.push_back(sweep_chart(trials));
  }
  findings.csv = request.filter ? csv_of_loops(trials.ours().loops) : csv_of_sweep(trials);
  return findings;
}

}  // namespace retrace::lab
