#include <retrace/lab/measure/stutter_watch.hpp>

#include <algorithm>
#include <utility>

namespace retrace {

void StutterWatch::picture_finished(const PageHistory& page) {
  constexpr int enough_pictures = 500;
  const auto ticks = std::exchange(ticks_, std::nullopt);
  if (!ticks || pictures_compared_ == enough_pictures) return;
  const int changed = words_changed(page);
  const auto before = std::exchange(last_ticks_, ticks);
  if (!before) return;
  const std::int64_t ticks_passed = *ticks - *before;
  for (Steps* steps : {&by_ticks_passed_[0][ticks_passed],
                       &by_ticks_passed_[1][std::exchange(ticks_passed_before_, ticks_passed)]})
    *steps = {steps->count + 1, steps->words_changed + changed};
}

int StutterWatch::words_changed(const PageHistory& page) {
  if (std::exchange(last_fingerprint_, page.finished().fingerprint) == page.finished().fingerprint) return 0;
  ++pictures_compared_;
  last_picture_.resize(Addresses::all().end);
  int changed = 0;
  auto last = last_picture_.begin();
  for (const Addresses run : page.view().runs()) {
    for (int at = run.first; at < run.end; ++at, ++last) {
      const std::uint32_t word = (*page.finished().memory)[at];
      changed += std::exchange(*last, word) != word ? 1 : 0;
    }
  }
  return changed;
}

bool StutterWatch::stutters() const {
  return std::ranges::any_of(by_ticks_passed_, [](const auto& steps_by_ticks) {
    constexpr double fewest_steps = 5, clearly_more = 1.2;
    std::vector<double> means;
    for (const auto& [ticks, steps] : steps_by_ticks) {
      if (steps.count >= fewest_steps) means.push_back(steps.words_changed / steps.count);
    }
    return means.size() >= 2 && means[1] > clearly_more * means[0];
  });
}

}  // namespace retrace
