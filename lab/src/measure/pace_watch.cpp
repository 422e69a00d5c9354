#include <retrace/lab/measure/pace_watch.hpp>

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

// No loop counts for more than this, so that a pause on a title screen does not outweigh the animation.
constexpr Time most_for_one_loop = from_seconds(0.25);
constexpr Time about_a_frame = from_seconds(0.02);

}  // namespace

void PaceWatch::rested(Rest rest) {
  if (rest.cause == Rest::seeding) clock_read_ = false;
  if (rest.cause == Rest::end || rest.cause == Rest::seeding) return;
  follow_registers();
  Pause& pause = pauses_[rest.cause];
  pause.last = machine_.now();
  pause.waits |= rest.waits;
  if (pause.rests == Rest::looks_that_make_a_wait) return;
  pause.place = inspector_.place();
  if (pause.rests++ > 0) return;
  pause.first = pause.last;
  if (rest.cause == Rest::timer && !rest.waits) clock_read_ = true;
}

void PaceWatch::between_statements() {
  if (std::exchange(clock_read_, false)) clock_places_.add(inspector_.place());
  follow_registers();
}

// A flip or a change of colour counts as drawing too.
void PaceWatch::follow_registers() {
  const std::uint64_t changes = machine_.card().display_changes();
  if (std::exchange(display_changes_, changes) != changes) end_pause();
}

void PaceWatch::end_pause() {
  const bool key_came =
      std::exchange(presses_, machine_.keyboard().presses()) != machine_.keyboard().presses();
  if (!key_came) pauses_[Rest::keys] = {};
  for (std::size_t cause = 0; cause < pauses_.size(); ++cause) {
    const Pause pause = std::exchange(pauses_[cause], {});
    if (pause.waits || pause.rests == Rest::looks_that_make_a_wait) count_wait(pause, totals_[cause]);
  }
  active_ += std::min(machine_.now() - std::exchange(last_drawing_, machine_.now()), most_for_one_loop);
}

void PaceWatch::count_wait(const Pause& pause, Total& total) const {
  // A wait that an event trap ends is reported only once, at its end. It is taken to have begun at the last
  // drawing.
  const Time waited = pause.last - (pause.rests == 1 ? last_drawing_ : pause.first);
  const Time loop = pause.last - std::exchange(total.last_ended, pause.last);
  if (loop > about_a_frame && 10 * waited < loop) return;
  total.waited += std::min(waited, most_for_one_loop);
  total.in_loops += std::min(loop, most_for_one_loop);
  total.places.add(pause.place);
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
