// The figures are those computed for a loop of 62 rounds a second on the MS-DOS clock.
#include <algorithm>
#include <cmath>
#include <retrace/lab/experiments.hpp>
#include <retrace/lab/running_sums.hpp>
#include <set>

#include "support/catch.hpp"

namespace {

using namespace retrace::lab;

Conditions starting_at(int second_of_day, double seconds) {
  Conditions conditions{.seconds = seconds};
  conditions.setup.boot_tick = retrace::first_tick_at(second_of_day);
  return conditions;
}

std::set<double> step_sizes(const Conditions& conditions) {
  std::set<double> sizes;
  for (const TimerStep& step : watch_timer(conditions)) sizes.insert(step.step);
  return sizes;
}

Smoothness smoothness_of(TimeSource source, const Conditions& conditions = {.seconds = 20},
                         Pause pause = {}) {
  return judge(run_planets(conditions, source, pause), source.n, pause);
}

}  // namespace

TEST_CASE("TIMER's steps average one tick, across midnight too") {
  const auto steps = watch_timer(starting_at(GENERATE(43'200, 86'390), 20));
  REQUIRE(steps.size() == 364);
  double total = 0;
  for (const TimerStep& step : steps) total += step.step;
  CHECK(total / 364 == Approx(.0549254).margin(.00004));
}

TEST_CASE("TIMER's steps are whole 256ths of a second by day, and 128ths in the evening") {
  CHECK(step_sizes(starting_at(12 * 3600, 5)) == std::set{.046875, .05078125, .05859375, .0625});
  CHECK(step_sizes(starting_at(20 * 3600, 5)) == std::set{.046875, .0546875, .0625});
}

TEST_CASE("on raw TIMER, 70.6% of the steps are frozen and they deviate by 25.2 ms") {
  const Smoothness raw = smoothness_of({TimeSource::timer});
  CHECK(1 / raw.loop_time == Approx(62).margin(1));
  CHECK(raw.frozen_share == Approx(.706).margin(.006));
  CHECK(raw.step_deviation == Approx(.0252).epsilon(.02));
}

TEST_CASE("the filter's deviation falls with n, at a lag of (n - 1) / 3 loops") {
  const auto [n, deviation] =
      GENERATE(std::pair{4, .0071}, std::pair{16, .002}, std::pair{64, .0005}, std::pair{256, .00013});
  const Smoothness filtered = smoothness_of({TimeSource::low_pass, n});
  CHECK(filtered.frozen_share == 0);
  CHECK(filtered.step_deviation == Approx(deviation).epsilon(.1));
  CHECK(filtered.lag_behind_timer / filtered.loop_time == Approx((n - 1) / 3.).epsilon(.02));
}

TEST_CASE("the fine clock is not late, and with the wait for retrace its steps are equal") {
  const Conditions over_midnight = starting_at(86'398, 5);
  const Smoothness fine = smoothness_of({TimeSource::fine_clock}, over_midnight);
  CHECK(fine.frozen_share == 0);
  CHECK(std::abs(fine.lag_behind_truth) < 1e-4);
  const Smoothness locked = smoothness_of({TimeSource::retrace_and_fine_clock}, over_midnight);
  CHECK(locked.step_deviation < 1e-5);
  CHECK(1 / locked.loop_time == Approx(59.923).margin(.01));
}

TEST_CASE("a large n recovers slowly from a pause") {
  const auto recovery = [](int n) {
    return smoothness_of({TimeSource::low_pass, n}, {.seconds = 14}, {6, 2}).recovery.value();
  };
  CHECK(recovery(4) < .1);
  CHECK(recovery(256) > 3);
}

// Recorded from QBasic on this same made-up clock.
TEST_CASE("at exactly 62 loops a second, the article's fast filter is 190 s ahead after 30 minutes") {
  const auto timer = [](int loop) {
    const auto ticks = static_cast<std::int64_t>(loop * 1'193'182. / 65'536 / 62);
    return qb::Single(static_cast<double>(retrace::hundredths_from_ticks(800'000 + ticks)) / 100).value();
  };
  const float t0 = timer(0) + 10;
  RunningSums filter(64, -10);
  float mean = 0;
  for (int loop = 1; loop <= 62 * 1800; ++loop) mean = filter.add(timer(loop) - t0).value();
  CHECK(timer(62 * 1800) - t0 == Approx(1789.961).margin(.001));
  CHECK(mean == Approx(1980.286).margin(.001));
}

TEST_CASE("in the planets it runs away after 17 minutes, and LowPass does not") {
  const auto article = run_planets({.seconds = 1200}, {TimeSource::running_sums, 64});
  const Loop& after_17_minutes = *std::ranges::lower_bound(article, 1020., {}, &Loop::seconds);
  CHECK(after_17_minutes.raw - after_17_minutes.shown == Approx(.34).margin(.05));
  CHECK(article.back().shown - article.back().raw > 4);

  const Loop ours = run_planets({.seconds = 1200}, {TimeSource::low_pass, 64}).back();
  CHECK(ours.raw - ours.shown == Approx(.34).margin(.05));
}

TEST_CASE("the planets show half-drawn frames on 1 and 2 pages, and none on 3 or 4") {
  const int pages = GENERATE(1, 2, 3, 4);
  const Flicker flicker = watch_flicker({.seconds = 5}, pages);
  CHECK(flicker.frames.size() == 299);
  if (pages <= 2) {
    CHECK(flicker.damaged() > 100);
    CHECK(flicker.example.value().damaged != flicker.example.value().whole);
  } else {
    CHECK(flicker.damaged() == 0);
    CHECK(!flicker.example);
  }
}
