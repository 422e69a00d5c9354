// The speaker through SDL. The device opens at the first tone; without one there is silence.
#pragma once

#include <SDL.h>

#include <optional>

#include "window/audio_feed.hpp"

namespace retrace {

class Audio {
 public:
  Audio() = default;
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio() {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
  }

  void change(const Tone& tone);
  // Queues what has sounded up to `now`. Slow motion is silent.
  void play_until(Time now, bool real_time);

 private:
  // Gives the number of samples that the device takes at once.
  int open();

  std::optional<AudioFeed> feed_;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace retrace
