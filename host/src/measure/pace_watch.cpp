#include "measure/pace_watch.hpp"

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

// So that a pause on a title screen does not outweigh the animation.
constexpr Time most_for_one_loop = from_seconds(0.25);
constexpr Time about_a_frame = from_seconds(0.02);

}  // namespace

void PaceWatch::rested(Rest rest) {
  if (rest.cause == Rest::seeding) clock_read_ = false;
  if (rest.cause >= Rest::end) return;
  follow_registers();
  Lull& lull = lulls_[rest.cause];
  lull.last = machine_.now();
  lull.waits |= rest.waits;
  if (lull.rests == Rest::looks_that_make_a_wait) return;
  lull.place = inspector_.place();
  if (lull.rests++ > 0) return;
  lull.first = lull.last;
  if (rest.cause == Rest::timer && !rest.waits) clock_read_ = true;
}

void PaceWatch::between_statements(Machine& /*machine*/) {
  if (std::exchange(clock_read_, false)) clock_places_.add(inspector_.place());
  follow_registers();
}

// A flip or a new colour is drawing too.
void PaceWatch::follow_registers() {
  const std::uint64_t changes = machine_.card().display_changes();
  if (std::exchange(display_changes_, changes) != changes) end_lull();
}

void PaceWatch::end_lull() {
  const bool key_came =
      std::exchange(presses_, machine_.keyboard().presses()) != machine_.keyboard().presses();
  if (!key_came) lulls_[Rest::keys] = {};
  for (std::size_t cause = 0; cause < lulls_.size(); ++cause) {
    const Lull lull = std::exchange(lulls_[cause], {});
    if (lull.waits || lull.rests == Rest::looks_that_make_a_wait) count_wait(lull, totals_[cause]);
  }
  active_ += std::min(machine_.now() - std::exchange(last_drawing_, machine_.now()), most_for_one_loop);
}

void PaceWatch::count_wait(const Lull& lull, Total& total) const {
  // An event trap tells only of its wait's end.
  const Time waited = lull.last - (lull.rests == 1 ? last_drawing_ : lull.first);
  const Time loop = lull.last - std::exchange(total.last_ended, lull.last);
  if (loop > about_a_frame && 10 * waited < loop) return;
  total.waited += std::min(waited, most_for_one_loop);
  total.in_loops += std::min(loop, most_for_one_loop);
  total.places.add(lull.place);
}

std::optional<PaceWatch::Waiting> PaceWatch::usual_wait() const {
  const auto weight = [this](const Total& total) {
    return 2 * total.in_loops > active_ ? total.waited : Time{};
  };
  const auto longest = std::ranges::max_element(totals_, {}, weight);
  if (weight(*longest) == Time{}) return std::nullopt;
  return Waiting{static_cast<Rest::Cause>(longest - totals_.begin()), longest->places.largest()};
}

}  // namespace retrace
