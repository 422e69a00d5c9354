#include <algorithm>
#include <retrace/lab/planets_scene.hpp>
#include <string_view>
#include <unordered_set>

#include "experiments/bench.hpp"

namespace retrace::lab {
namespace {

// SCREEN 7
constexpr int width = 320;
constexpr int height = 200;
constexpr int page_words = 0x2000;
constexpr int backdrop_page = 7;

using Pixels = std::vector<std::uint8_t>;

Pixels pixels_of_page(const VideoMemory& memory, int page) {
  Pixels pixels(width * height);
  for (int word = 0; word < width * height / 8; ++word) {
    const std::uint32_t planes = memory[page * page_words + word];
    for (int x = 0; x < 8; ++x) {
      const std::uint32_t bits = planes >> (7 - x) & in_all_planes(1);
      pixels[word * 8 + x] = static_cast<std::uint8_t>(bits | bits >> 7 | bits >> 14 | bits >> 21);
    }
  }
  return pixels;
}

std::size_t fingerprint(const Pixels& pixels) {
  return std::hash<std::string_view>{}({reinterpret_cast<const char*>(pixels.data()), pixels.size()});
}

// The backdrop is black and white.
std::ptrdiff_t moving_pixels(const Pixels& pixels) {
  return std::ranges::count_if(pixels, [](int colour) { return colour != 0 && colour != 15; });
}

// Compares what the monitor shows with what the program finishes.
class FrameChecker : public Host {
 public:
  void program_finished(const Pixels& picture) {
    finished_.insert(fingerprint(picture));
    if (example_ && whole_.empty()) whole_ = picture;
    if (finished_.size() == 1) moving_when_whole_ = moving_pixels(picture);
  }

  void show(const Frame& frame) override {
    const bool repeats = !frame.changed && !prints_.empty();
    prints_.push_back(repeats ? prints_.back() : fingerprint(frame.pixels));
    frames_.push_back({to_seconds(frame.start), frame.start_address / page_words, false});
    if (!repeats && !finished_.contains(prints_.back())) consider_as_example(frame);
  }

  // Frames are judged only at the end, because on a single page the beam can show a picture just before the
  // program finishes it.
  Flicker verdict() const {
    Flicker result{.frames = frames_, .example{}};
    for (std::size_t i = 0; i < frames_.size(); ++i)
      result.frames[i].damaged = !finished_.contains(prints_[i]);
    if (example_ && !whole_.empty() && !finished_.contains(fingerprint(example_->pixels))) {
      Frame whole = *example_;
      whole.pixels = whole_;
      result.example = {Image(*example_), Image(whole)};
    }
    return result;
  }

 private:
  // Damage is plainest to see when about half of the scene is missing.
  void consider_as_example(const Frame& frame) {
    const std::ptrdiff_t distance = std::abs(moving_pixels(frame.pixels) - moving_when_whole_ / 2);
    if (example_ && distance + moving_when_whole_ / 20 >= exhibit_distance_) return;
    example_ = frame;
    exhibit_distance_ = distance;
    whole_.clear();
  }

  std::unordered_set<std::size_t> finished_;
  std::vector<std::size_t> prints_;
  std::vector<ShownFrame> frames_;
  std::ptrdiff_t moving_when_whole_ = 0;
  std::optional<Frame> example_;
  std::ptrdiff_t exhibit_distance_ = 0;
  Pixels whole_;
};

}  // namespace

int Flicker::damaged() const {
  return static_cast<int>(std::ranges::count(frames, true, &ShownFrame::damaged));
}

Flicker watch_flicker(const Conditions& conditions, int pages) {
  using namespace qb;
  FrameChecker checker;
  Bench bench(conditions);
  const Single t0 = TIMER();
  Integer page, page_shown;
  const auto draw_next_picture = [&] {
    planets::t = TIMER() - t0;
    PCOPY(backdrop_page, page);
    SCREEN(_, _, page, page_shown);
    GOSUB(planets::ZeichneBild);
    checker.program_finished(pixels_of_page(bench.machine.video_memory(), page.value()));
    SCREEN(_, _, _, page);
    page_shown = page;
    page = (page + 1) % pages;
  };

  // The count begins with a whole picture on the monitor.
  planets::draw_backdrop();
  PCOPY(4, backdrop_page);
  draw_next_picture();
  bench.machine.settle_picture();
  bench.machine.attach(checker);

  const double start = seconds_since_boot();
  double loops = 0, loops_per_second = 0;
  bench.run([&] {
    while (INKEY() == "") {
      draw_next_picture();
      loops_per_second = ++loops / (seconds_since_boot() - start);
    }
  });
  Flicker result = checker.verdict();
  result.loops_per_second = loops_per_second;
  return result;
}

}  // namespace retrace::lab
