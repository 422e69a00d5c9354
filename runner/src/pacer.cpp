#include <retrace/runner/pacer.hpp>

#include <cmath>
#include <utility>

namespace retrace::runner {
namespace {

constexpr double most_bend = 0.005;
// A run catches up after a delay of up to this long. Catching up on more would look like a sudden rush.
constexpr std::chrono::milliseconds most_debt{250};

}  // namespace

double Pacer::locked_speed(double frame_hertz, double monitor_hertz) {
  const double speed = monitor_hertz / frame_hertz;
  return std::abs(speed - 1) <= most_bend ? speed : 1;
}

Pacer::Clock::duration Pacer::lead(Time now, Clock::time_point wall, double speed) {
  const std::chrono::duration<double> step(to_seconds(now - std::exchange(last_, now)) / speed);
  due_ += std::chrono::round<Clock::duration>(step);
  if (!std::exchange(started_, true) || wall - due_ > most_debt) due_ = wall;
  return due_ - wall;
}

}  // namespace retrace::runner
