#include "window/audio.hpp"

#include <retrace/host/platform.hpp>

namespace retrace {

void Audio::change(const Tone& tone) {
  if (!feed_) feed_.emplace(tone.time, open());
  feed_->change(tone);
}

void Audio::play_until(Time now, bool real_time) {
  if (!feed_) return;
  if (device_ == 0 || !real_time) return feed_->skip_until(now);
  const int queued = static_cast<int>(SDL_GetQueuedAudioSize(device_) / sizeof(std::int16_t));
  const std::vector<std::int16_t> samples = feed_->take_until(now, queued);
  SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(std::int16_t)));
}

int Audio::open() {
  const platform::QuietErrors quiet;  // ALSA complains at length where there is no sound card
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return 0;
  SDL_AudioSpec wanted{};
  wanted.freq = Synthesizer::sample_rate;
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 1;
  wanted.samples = 512;
  SDL_AudioSpec obtained{};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &obtained, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
  return obtained.samples;
}

}  // namespace retrace
