#include "window/audio.hpp"

#include <algorithm>
#include <retrace/host/platform.hpp>

namespace retrace {
namespace {

// The delay is a frame (17 ms), plus the queue (16 to 30 ms), plus the device's buffer (12 ms).
constexpr Uint16 device_buffer = 512;
constexpr int least_queue = Synthesizer::sample_rate * 16 / 1000;
constexpr int most_queue = Synthesizer::sample_rate * 30 / 1000;

}  // namespace

void Audio::change(const Tone& tone) {
  if (!synthesizer_) {
    synthesizer_.emplace(tone.time);
    open();
  }
  synthesizer_->change(tone);
}

void Audio::play_until(Time now, bool real_time) {
  if (!synthesizer_) return;
  std::vector<std::int16_t> samples = synthesizer_->take_until(now);
  if (device_ == 0 || !real_time) return;
  const int queued = static_cast<int>(SDL_GetQueuedAudioSize(device_) / sizeof(std::int16_t));
  if (queued == 0) {
    if (std::ranges::all_of(samples, [](std::int16_t sample) { return sample == 0; })) return;
    samples.insert(samples.begin(), least_queue, 0);
  }
  const int excess = std::clamp(queued - most_queue, 0, static_cast<int>(samples.size()));
  const auto bytes = static_cast<Uint32>((samples.size() - excess) * sizeof(std::int16_t));
  if (bytes > 0) SDL_QueueAudio(device_, samples.data() + excess, bytes);
}

void Audio::open() {
  const platform::QuietErrors quiet;  // ALSA complains at length where there is no sound card
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = Synthesizer::sample_rate;
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 1;
  wanted.samples = device_buffer;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

}  // namespace retrace
