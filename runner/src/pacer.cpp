#include <retrace/runner/pacer.hpp>

#include <cmath>
#include <utility>

namespace retrace::runner {
namespace {

constexpr double most_bend = 0.005;
// A run catches up after a delay of up to this long. Catching up on more would look like a sudden rush.
constexpr std::chrono::milliseconds most_debt{250};
constexpr std::chrono::seconds calm_after{3};

}  // namespace

double Pacer::locked_speed(double frame_hertz, double monitor_hertz) {
  const double speed = monitor_hertz / frame_hertz;
  return std::abs(speed - 1) <= most_bend ? speed : 1;
}

Pacer::Clock::duration Pacer::lead(Time now, Clock::time_point wall, double speed) {
  const std::chrono::duration<double> step(to_seconds(now - std::exchange(last_, now)) / speed);
  due_ += std::chrono::round<Clock::duration>(step);
  if (!std::exchange(started_, true)) due_ = wall;
  if (wall - due_ > most_debt) {
    // The delay itself is no calm, however long it was.
    lapses_ = due_ - std::exchange(lapsed_at_, wall) < calm_after ? lapses_ + 1 : 1;
    due_ = wall;
  }
  return due_ - wall;
}

}  // namespace retrace::runner
