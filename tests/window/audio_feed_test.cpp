#include "window/audio_feed.hpp"

#include <algorithm>
#include <random>

#include "support/catch.hpp"

using namespace retrace;

namespace {

// A window and a sound device, on a wall clock that counts the device's samples.
class Playing {
 public:
  static constexpr int second = Synthesizer::sample_rate;
  static constexpr int pitch = 441;

  Playing(double speed, int device_takes, int device_admits)
      : speed_(speed), device_takes_(device_takes), feed_({}, device_admits) {
    feed_.change({.period = from_seconds(1.0 / pitch)});
  }

  // Each turn comes up to 8 ms late.
  void play(int seconds) {
    for (int turn = 0; turn < seconds * 60; ++turn) {
      now_ += from_seconds(speed_ / 60);
      wall_ += second / 60;
      let_device_take_until(wall_ + static_cast<int>(random_() % (second * 8 / 1000)));
      const auto samples = feed_.take_until(now_, queued);
      sound.insert(sound.end(), samples.begin(), samples.end());
      queued += static_cast<int>(samples.size());
      longest_queue = std::max(longest_queue, queued);
    }
  }

  // The window stands still, and then makes up for it at once.
  void hiccup(int samples) { let_device_take_until(wall_ + samples); }

  void forget() {
    sound.clear();
    longest_queue = missing = 0;
  }

  // Any cut or gap in the tone makes one of its periods longer or shorter.
  int odd_periods() const {
    std::vector<int> rises;
    for (int i = 1; i < std::ssize(sound); ++i) {
      if (sound[i - 1] <= 0 && sound[i] > 0) rises.push_back(i);
    }
    REQUIRE(rises.size() > pitch);
    int odd = 0;
    for (std::size_t i = 1; i < rises.size(); ++i) odd += rises[i] - rises[i - 1] != second / pitch ? 1 : 0;
    return odd;
  }

  std::vector<std::int16_t> sound;
  int queued = 0;
  int longest_queue = 0;
  int missing = 0;

 private:
  void let_device_take_until(int wall) {
    for (; next_take_ <= wall; next_take_ += device_takes_) {
      if (!sound.empty()) missing += std::max(0, device_takes_ - queued);
      queued = std::max(0, queued - device_takes_);
    }
  }

  double speed_;
  int device_takes_;
  AudioFeed feed_;
  Time now_{};
  int wall_ = 0;
  int next_take_ = 0;
  std::mt19937 random_{1};
};

}  // namespace

TEST_CASE("a tone is whole and at its pitch, however time is bent and whatever the device takes at once") {
  const double speed = GENERATE(0.995, 1.0, 1.005);
  const int buffer = GENERATE(256, 2048, 4096);
  CAPTURE(speed, buffer);
  Playing playing(speed, buffer, buffer);
  playing.play(30);
  CHECK(playing.missing == 0);
  CHECK(playing.odd_periods() == 0);
  CHECK(playing.longest_queue < 2 * buffer + Playing::second / 10);
}

TEST_CASE("a device that takes more at once than it admits is soon served too") {
  Playing playing(1, 2048, 512);
  playing.play(2);
  playing.forget();
  playing.play(30);
  CHECK(playing.missing == 0);
  CHECK(playing.odd_periods() == 0);
}

TEST_CASE("a device whose clock is some percent off is soon served too") {
  Playing playing(GENERATE(0.95, 1.05), 512, 512);
  playing.play(5);
  playing.forget();
  playing.play(30);
  CHECK(playing.missing == 0);
  CHECK(playing.odd_periods() == 0);
  CHECK(playing.longest_queue < Playing::second / 8);
}

TEST_CASE("after a hiccup the sound catches up without a cut") {
  Playing playing(1, 512, 512);
  playing.play(1);
  playing.hiccup(Playing::second / 5);
  playing.play(1);
  CHECK(playing.longest_queue > Playing::second / 6);
  playing.forget();
  playing.play(10);
  CHECK(playing.missing == 0);
  CHECK(playing.odd_periods() == 0);
  CHECK(playing.queued < Playing::second * 80 / 1000);
}

TEST_CASE("the queue of a stalled device stops growing") {
  Playing playing(1, 3600 * Playing::second, 512);
  playing.play(10);
  CHECK(playing.longest_queue < 2 * Playing::second);
}
