#include <fmt/format.h>

#include <array>
#include <retrace/basic/clock.hpp>
#include <retrace/basic/error.hpp>

#include <algorithm>
#include "core/state.hpp"
#include "devices/clock.hpp"
#include "devices/costs.hpp"

namespace qb {
namespace {

using namespace detail;

// Up to three numbers of at most `digits` digits between separators; it stops at anything else.
struct Fields {
  Fields(Text text, std::string_view separators, std::array<int, 3> digits) {
    const char* next = text.begin();
    for (; count < 3; ++count) {
      const char* first = next;
      for (; next != text.end() && *next >= '0' && *next <= '9'; ++next) {
        require(next - first < digits[count]);
        values[count] = values[count] * 10 + *next - '0';
      }
      if (next == first) return;
      if (next == text.end() || separators.find(*next++) == std::string_view::npos) break;
    }
    count = std::min(count + 1, 3);
  }

  std::array<int, 3> values{};
  int count = 0;
};

String from_std(const std::string& text) { return Text(text.data(), text.size()); }

}  // namespace

double detail::timer_seconds() {
  using namespace retrace;
  const Machine& pc = machine();
  const std::int64_t ticks = pc.dos_clock().ticks();
  const Time next_tick = state().cures.timer ? pc.pit().channel(0).next_rise(pc.now()) : never;
  if (next_tick == never) return static_cast<double>(hundredths_from_ticks(ticks)) / 100;
  const double to_go =
      to_seconds(next_tick - pc.now()) / to_seconds(PitClocks{pc.pit().channel(0).divisor()});
  return (static_cast<double>(ticks) + std::clamp(1 - to_go, 0., 1.)) * to_seconds(tick_period);
}

Single TIMER() {
  retrace::charge(device_cost::timer);
  retrace::Machine& pc = machine();
  pc.observers().rest({retrace::Rest::timer});
  pc.dos_clock().hundredths();  // lets DOS notice midnight
  const auto& substitute = state().substitutes.timer;
  return static_cast<float>(substitute ? substitute(timer_seconds()) : timer_seconds());
}

// Rounded, so the day's last half second reads 24:00:00.
String TIME() {
  retrace::charge(device_cost::time_text);
  observers().rest({retrace::Rest::timer});
  const std::int64_t seconds = (machine().dos_clock().hundredths() + 50) / 100;
  return from_std(fmt::format("{:02}:{:02}:{:02}", seconds / 3600 % 100, seconds / 60 % 60, seconds % 60));
}

String DATE() {
  retrace::charge(device_cost::time_text);
  const std::chrono::year_month_day date = machine().dos_clock().date();
  return from_std(
      fmt::format("{:02}-{:02}-{}", unsigned{date.month()}, unsigned{date.day()}, int{date.year()}));
}

void SET_TIME(Text time) {
  const Fields fields(time, ":.", {2, 2, 2});
  const auto [hours, minutes, seconds] = fields.values;
  require(time.size() >= 5 && fields.count >= 2 && hours < 24 && minutes < 60 && seconds < 60);
  const int hundredths = ((hours * 60 + minutes) * 60 + seconds) * 100;
  machine().dos_clock().set_hundredths(hundredths);
  machine().cmos().set_hundredths(machine().now(), hundredths);
  retrace::statement(device_cost::time_text);
}

void SET_DATE(Text date) {
  const Fields fields(date, "-/", {2, 2, 4});
  auto [month, day, year] = fields.values;
  if (year >= 80 && year <= 99) year += 1900;
  const auto parsed = std::chrono::year{year} / month / day;
  require(fields.count == 3 && year >= 1980 && year <= 2099 && parsed.ok());
  machine().dos_clock().set_date(parsed);
  machine().cmos().set_date(machine().now(), parsed);
  retrace::statement(device_cost::time_text);
}

// A key that is already in the buffer does not end SLEEP. The key that ends it stays in the buffer.
void SLEEP(Optional seconds) {
  const auto whole_seconds = static_cast<std::uint32_t>(seconds.long_or(0));
  retrace::statement(device_cost::sound);
  retrace::Machine& pc = machine();
  const Traps& traps = state().traps;
  const std::int64_t end = pc.dos_clock().ticks_since_boot() + (whole_seconds * std::int64_t{182} + 5) / 10;
  const std::int64_t presses = pc.keyboard().presses();
  const std::int64_t traps_fired = traps.count_fired();
  while (pc.keyboard().presses() == presses && traps.count_fired() == traps_fired) {
    pc.observers().rest({whole_seconds != 0 ? retrace::Rest::timer : retrace::Rest::keys, true});
    if (whole_seconds != 0 && pc.dos_clock().ticks_since_boot() >= end) return;
    whole_seconds == 0 && !traps.may_fire_without_input() ? pc.wait_for_input() : pc.wait_for_event();
    retrace::statement(0);
  }
}

double seconds_since_boot() { return retrace::to_seconds(machine().now()); }

}  // namespace qb
