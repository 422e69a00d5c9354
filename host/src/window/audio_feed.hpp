// Makes the samples for a sound device whose clock is not the Machine's. Notes are stretched or shortened a
// little, at their true pitch, so that the device's queue neither runs dry nor grows.
#pragma once

#include <limits>
#include <retrace/runner/synthesizer.hpp>

namespace retrace {

class AudioFeed {
 public:
  // The device takes `device_buffer` samples from its queue at once.
  AudioFeed(Time start, int device_buffer) : synthesizer_(start), device_buffer_(device_buffer) {}

  void change(const Tone& tone) { synthesizer_.change(tone); }
  // What to add to a queue that still holds `queued` samples.
  std::vector<std::int16_t> take_until(Time now, int queued);
  void skip_until(Time now) { synthesizer_.take_until(now); }

 private:
  void correct(Time now, int shortfall);

  Synthesizer synthesizer_;
  int device_buffer_;
  double drift_ = 0;                                      // how much faster the device's clock runs
  int shortest_queue_ = std::numeric_limits<int>::max();  // since the last correction
  std::size_t samples_since_correction_ = 0;
};

}  // namespace retrace
