#include "window/audio_feed.hpp"

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

constexpr int one_second = Synthesizer::sample_rate;
// What the queue should hold at its shortest: a frame, and some more for a late turn.
constexpr int spare_samples = one_second * 30 / 1000;
// Long enough to see the queue just after the device has taken from it, however much that is.
constexpr std::size_t samples_between_corrections = one_second / 4;
constexpr double most_stretch = 0.1;

}  // namespace

std::vector<std::int16_t> AudioFeed::take_until(Time now, int queued) {
  std::vector<std::int16_t> samples = synthesizer_.take_until(now);
  if (queued > one_second) return {};  // the device has stalled
  samples_since_correction_ += samples.size();
  if (queued == 0) {
    samples.insert(samples.begin(), spare_samples + device_buffer_, 0);
    queued = spare_samples;
  }
  shortest_queue_ = std::min(shortest_queue_, queued);
  if (samples_since_correction_ >= samples_between_corrections) {
    correct(now, spare_samples - std::exchange(shortest_queue_, std::numeric_limits<int>::max()));
    samples_since_correction_ = 0;
  }
  return samples;
}

// Corrects the queue's shortfall in about a second. A lasting shortfall means that the two clocks differ. A
// large surplus only means that the host stalled for a moment.
void AudioFeed::correct(Time now, int shortfall) {
  const double seconds = 1.0 * shortfall / one_second;
  if (shortfall > -spare_samples) drift_ = std::clamp(drift_ + seconds / 8, -most_stretch, most_stretch);
  synthesizer_.stretch(now, 1 + std::clamp(drift_ + seconds, -most_stretch, most_stretch));
}

}  // namespace retrace
