#include "gallery/flash_watch.hpp"

#include <algorithm>
#include <cstdlib>

namespace retrace::lab {

void FlashWatch::Light::add(int level) {
  constexpr int least_swing = 255 / 10;
  const int change = level - extreme;
  if (extreme >= 0 && change * direction <= 0) {
    if (std::abs(change) <= least_swing) return;
    direction = change > 0 ? 1 : -1;
    ++turns;
  }
  extreme = level;
}

void FlashWatch::add(const Frame& frame) {
  constexpr int samples = 8;  // each way, in a patch
  if (frame.pixels.empty()) return;
  for (int patch = 0; patch < columns * rows; ++patch) {
    std::array<int, 3> sums{};
    for (int i = 0; i < samples * samples; ++i) {
      const Rgb colour =
          frame.colour((patch % columns * samples + i % samples) * frame.width / (columns * samples),
                       (patch / columns * samples + i / samples) * frame.height / (rows * samples));
      for (int part = 0; part < 3; ++part) sums[part] += static_cast<int>(colour >> 8 * part & 0xFF);
    }
    for (int part = 0; part < 3; ++part) patches_[patch][part].add(sums[part] / (samples * samples));
  }
}

bool FlashWatch::has_flashed() const {
  constexpr int most_turns = 6;  // a flash is two
  const auto flashes = [](const auto& lights) {
    return std::ranges::any_of(lights, [](const Light& light) { return light.turns > most_turns; });
  };
  return 5 * std::ranges::count_if(patches_, flashes) >= std::ssize(patches_);
}

}  // namespace retrace::lab
