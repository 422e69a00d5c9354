#include <algorithm>
#include <cmath>
#include <retrace/runner/synthesizer.hpp>
#include <utility>

namespace retrace {
namespace {

constexpr double loudness = 6'000;
constexpr double highest_audible = 20'000;
constexpr double relaxation = 1.0 / 256;  // a cone that is held still makes no sound

// The integral of a square wave of 1 and -1, from phase 0.
double square_integral(double phase) { return 0.5 - std::abs(phase - std::floor(phase) - 0.5); }

}  // namespace

Synthesizer::Synthesizer(Time start) : samples_made_(std::llround(position(start))) {}

void Synthesizer::change(const Tone& tone) {
  render_until(tone.time);
  if (tone_.period == Time{}) phase_ = 0;
  if (tone_.period == Time{} && tone.period == Time{}) {
    // A pulse may be shorter than a sample, so the part of it that has passed keeps the old level.
    const double passed = position(tone.time) + 0.5 - static_cast<double>(samples_made_);
    ahead_ += std::clamp(passed, 0., 1.) * ((tone_.high ? 1 : 0) - (tone.high ? 1 : 0));
  }
  tone_ = tone;
}

std::vector<std::int16_t> Synthesizer::take_until(Time time) {
  render_until(time);
  return std::exchange(samples_, {});
}

void Synthesizer::stretch(Time time, double factor) {
  position_then_ = position(time);
  stretched_at_ = time;
  samples_a_second_ = sample_rate * factor;
}

double Synthesizer::position(Time time) const {
  return position_then_ + to_seconds(time - stretched_at_) * samples_a_second_;
}

void Synthesizer::render_until(Time time) {
  for (const std::int64_t end = std::llround(position(time)); samples_made_ < end; ++samples_made_) {
    samples_.push_back(static_cast<std::int16_t>(loudness * next_level()));
  }
}

// Each sample is the wave's mean over its span, which keeps aliases of high notes down.
double Synthesizer::next_level() {
  const double ahead = std::exchange(ahead_, 0);
  if (tone_.period == Time{}) {
    const double level = (tone_.high ? 1 : 0) + ahead - resting_level_;
    resting_level_ = std::abs(level) < 1e-6 ? resting_level_ + level : resting_level_ + level * relaxation;
    return level;
  }
  const double frequency = 1 / to_seconds(tone_.period);
  if (frequency > highest_audible) return 0;
  const double step = frequency / sample_rate;
  const double level = (square_integral(phase_ + step) - square_integral(phase_)) / step;
  phase_ += step - std::floor(phase_);
  return level;
}

}  // namespace retrace
