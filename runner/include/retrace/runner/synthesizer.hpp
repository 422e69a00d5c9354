// The speaker's tones as 16-bit mono samples.
#pragma once

#include <cstdint>
#include <retrace/emu/host.hpp>
#include <vector>

namespace retrace {

class Synthesizer {
 public:
  static constexpr int sample_rate = 44'100;

  explicit Synthesizer(Time start = {});

  void change(const Tone& tone);
  // The samples up to `time` that have not been taken yet.
  std::vector<std::int16_t> take_until(Time time);
  // From `time` on, everything lasts `factor` times as many samples, at the same pitch.
  void stretch(Time time, double factor);

 private:
  double position(Time time) const;
  void render_until(Time time);
  double next_level();

  Tone tone_;
  Time stretched_at_{};
  double position_then_ = 0;  // in samples
  double samples_a_second_ = sample_rate;
  std::int64_t samples_made_;
  double phase_ = 0;  // in periods
  double ahead_ = 0;  // the part of the next sample that comes from changes of tone within it
  double resting_level_ = 0;
  std::vector<std::int16_t> samples_;
};

}  // namespace retrace
