#include "window/playback.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace retrace {
namespace {

constexpr std::array divisors{1, 3, 10, 30, 100, 300, 1000};

}  // namespace

void Playback::toggle_pause(Machine& machine) {
  const bool was_paused = paused_;
  go(machine, false, never);
  paused_ = !was_paused;
}

void Playback::slower() { slowness_ = std::min(slowness_ + 1, static_cast<int>(divisors.size()) - 1); }

void Playback::faster() { slowness_ = std::max(slowness_ - 1, 0); }

void Playback::step_statement(Machine& machine) { go(machine, true, never); }

void Playback::step_frame(Machine& machine) {
  go(machine, false, machine.now() + machine.card().beam().timing().frame());
}

void Playback::reset(Machine& machine) {
  go(machine, false, never);
  slowness_ = 0;
}

void Playback::statement_reached(Machine& machine) {
  go(machine, false, never);
  paused_ = true;
}

void Playback::time_reached(Time now) {
  if (now < pause_at_) return;
  pause_at_ = never;
  paused_ = true;
}

double Playback::speed() const { return 1.0 / divisors[slowness_]; }

std::string Playback::status() const {
  if (paused_) return "paused";
  return slowness_ == 0 ? "real time" : fmt::format("1/{} speed", divisors[slowness_]);
}

void Playback::go(Machine& machine, bool one_statement, Time until) {
  paused_ = false;
  pause_at_ = until;
  machine.report_statements(one_statement);
}

}  // namespace retrace
