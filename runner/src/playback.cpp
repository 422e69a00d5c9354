#include <retrace/runner/playback.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace retrace::runner {
namespace {

constexpr std::array slowdowns{1, 3, 10, 30, 100, 300, 1000};

}  // namespace

void Playback::go(Goal goal, Time until) {
  paused_ = false;
  reason_.clear();
  goal_ = goal;
  pause_at_ = until;
}

void Playback::pause(std::string reason) {
  go();
  reason_ = std::move(reason);
  paused_ = true;
}

void Playback::time_reached(Time now) {
  if (now >= pause_at_) pause();
}

int Playback::slower() const { return *std::upper_bound(slowdowns.begin(), slowdowns.end() - 1, slowdown_); }

int Playback::faster() const {
  return std::lower_bound(slowdowns.begin() + 1, slowdowns.end(), slowdown_)[-1];
}

std::string Playback::status() const {
  if (paused_) return "paused";
  if (goal_ == Goal::trouble) return "seeking";
  return slowdown_ == 1 ? "real time" : fmt::format("1/{} speed", slowdown_);
}

}  // namespace retrace::runner
