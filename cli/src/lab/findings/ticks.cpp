#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "lab/findings/findings.hpp"

namespace retrace::lab {
namespace {

constexpr double tick_ms = to_seconds(tick_period) * 1000;

constexpr std::string_view why_uneven =
    "The ticks are all alike, but TIMER is rounded twice: DOS cuts the time to hundredths, which step by 5 "
    "or 6, and BASIC takes the nearest SINGLE.";

using Histogram = std::map<double, int>;  // by milliseconds

// Just after midnight a SINGLE is so fine that steps differ by nanoseconds; those share a bar.
Histogram histogram_of(const std::vector<TimerStep>& steps) {
  Histogram histogram;
  for (const TimerStep& step : steps) {
    const double ms = step.step * 1000;
    const auto near = histogram.lower_bound(ms - .1);
    ++histogram[near != histogram.end() && near->first < ms + .1 ? near->first : ms];
  }
  return histogram;
}

int tallest(const Histogram& histogram) {
  return std::ranges::max_element(histogram, {}, &Histogram::value_type::second)->second;
}

std::string time_of_day(std::uint32_t tick) {
  const std::int64_t seconds = hundredths_from_ticks(tick) / 100;
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Table histogram_table(const Histogram& histogram) {
  Table table{{"step, s", "count", ""}};
  for (const auto& [ms, count] : histogram) {
    table.push_back({fmt::format("{:.8f}", ms / 1000), std::to_string(count),
                     std::string(count * std::int64_t{40} / tallest(histogram), '#')});
  }
  return table;
}

Table rounding_table(const std::vector<TimerStep>& steps) {
  Table table{{"tick", "true time, s", "DOS hundredths", "TIMER, a SINGLE", "step, s"}};
  for (const TimerStep& step : steps) {
    table.push_back({std::to_string(step.tick), fmt::format("{:.4f}", step.tick * 86'400. / ticks_per_day),
                     std::to_string(hundredths_from_ticks(step.tick)), fmt::format("{:.8f}", step.timer),
                     fmt::format("{:.8f}", step.step)});
    if (table.size() > 6) break;
  }
  return table;
}

Panel histogram_chart(const Histogram& histogram, std::uint32_t boot_tick) {
  Series bars{.style = Series::bars, .colour = blue};
  for (const auto& [ms, count] : histogram) {
    if (!bars.points.empty() && ms - bars.points.back().x < 1.5) {  // too near for a bar of its own
      bars.points.back().y += count;
      bars.points.back().label += fmt::format(", {:.4g}", ms);
      continue;
    }
    bars.points.push_back({ms, static_cast<double>(count), fmt::format("{:.4g}", ms)});
  }
  return draw(Chart{.title = fmt::format("TIMER's steps from {} on", time_of_day(boot_tick)),
                    .x = {"step, ms", 44, 66},
                    .y = {"how many", 0, std::ranges::max(bars.points, {}, &DataPoint::y).y * 1.1},
                    .series = {bars},
                    .marks = {{tick_ms, fmt::format("a tick: {:.4f}", tick_ms)}}});
}

void add_times_of_day(Findings& findings, Conditions conditions) {
  Table table{{"clock", "SINGLE's spacing, s", "steps, ms"}};
  Series dots{.style = Series::dots, .colour = blue};
  conditions.seconds = 4;
  for (int hour = 0; hour < 24; ++hour) {
    const int seconds = hour * 3600 + 1800;
    conditions.setup.boot_tick = first_tick_at(seconds);
    std::string list;
    for (const auto& [ms, count] : histogram_of(watch_timer(conditions))) {
      dots.points.push_back({hour + .5, ms});
      list += fmt::format("{}{:.2f}", list.empty() ? "" : " ", ms);
    }
    const int exponent = std::ilogb(seconds);
    if (hour > 0 && exponent == std::ilogb(seconds - 3600)) continue;
    table.push_back(
        {time_of_day(conditions.setup.boot_tick), fmt::format("1/{}", 1 << (23 - exponent)), list});
  }
  findings.text.emplace_back("A SINGLE has 24 bits, so the later the hour, the coarser the steps:");
  findings.text.emplace_back(table);
  findings.panels.push_back(
      draw(Chart{.title = "The steps spread as the day goes on",
                 .x = {"time of day, h", 0, 24, 3},
                 .y = {"steps that occur, ms", 45, 65},
                 .series = {dots},
                 .marks = {{32'768. / 3600, "32,768 s"}, {65'536. / 3600, "65,536 s"}}}));
}

}  // namespace

Findings ticks_findings(const Request& request) {
  const Conditions conditions = request.conditions(60);
  const std::vector<TimerStep> steps = watch_timer(conditions);
  if (steps.empty()) throw UsageError("the program saw no step of TIMER; give it more --seconds");
  const Histogram histogram = histogram_of(steps);

  Findings findings;
  findings.csv = "tick,hundredths,timer,step\n";
  double total = 0;
  for (const TimerStep& step : steps) {
    total += step.step;
    findings.csv += fmt::format("{},{},{:.8f},{:.8f}\n", step.tick, hundredths_from_ticks(step.tick),
                                step.timer, step.step);
  }
  findings.text = {fmt::format("TIMER, polled for {:g} s from {} on CPU {}:", conditions.seconds,
                               time_of_day(conditions.setup.boot_tick), conditions.setup.cpu.name()),
                   histogram_table(histogram),
                   fmt::format("The mean of {} steps is {:.4f} ms; a tick is {:.4f} ms.", steps.size(),
                               total * 1000 / static_cast<double>(steps.size()), tick_ms),
                   std::string(why_uneven), rounding_table(steps)};
  if (histogram.rbegin()->first > 1.5 * tick_ms) {
    findings.text.emplace_back("This CPU is so slow that the program misses ticks.");
  }
  findings.panels = {histogram_chart(histogram, conditions.setup.boot_tick)};
  add_times_of_day(findings, conditions);
  return findings;
}

}  // namespace retrace::lab
