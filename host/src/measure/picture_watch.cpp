#include "measure/picture_watch.hpp"

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

constexpr Time least_patience = from_seconds(0.25);
constexpr Time most_patience = from_seconds(10);
// A picture that is left standing for this long is meant to be seen, however empty.
constexpr Time long_enough_to_see = from_seconds(0.1);
// With no sign but its erasing, a slower loop may be building its picture up for all to watch.
constexpr Time longest_bare_loop = from_seconds(0.2);
constexpr int statements_that_make_a_delay = 16;
constexpr std::size_t most_steps = 1 << 22;

}  // namespace

PictureWatch::PictureWatch(Machine& machine, Inspector* inspector)
    : machine_(machine), inspector_(inspector), display_changes_(machine.card().display_changes()) {
  page_.start(View(machine.card().registers()), machine.video_memory());
  lowest_ = highest_ = page_.now().census.detail();
}

void PictureWatch::drew(Addresses addresses) {
  const bool letters = std::exchange(letters_, false);
  follow_registers();
  looks_in_a_row_ = alike_in_a_row_ = 0;
  if (!page_.view().overlaps(addresses)) return;
  worked_ = true;
  const std::int64_t detail_before = page_.now().census.detail();
  const PageHistory::Changes changes = page_.update(machine_.video_memory(), addresses);
  if (changes.all > 0) take_change(changes, detail_before, letters);
  if (page_.steps() > most_steps) finish_now(Sign::none);
}

void PictureWatch::between_statements(Machine& /*machine*/) {
  follow_registers();
  look_for_delay();
}

void PictureWatch::rested(Rest rest) {
  if (rest.cause == Rest::seeding) return;
  follow_registers();
  if (rest.cause == Rest::end) return finish_now(Sign::none);
  looks_in_a_row_ = std::min(looks_in_a_row_ + 1, Rest::looks_that_make_a_wait);
  if (rest.waits || looks_in_a_row_ == Rest::looks_that_make_a_wait) return take_sign(Sign::waits);
  take_sign(rest.cause == Rest::keys ? Sign::polls_keys : Sign::reads_clock);
}

void PictureWatch::noticed(const Event& event) {
  if (in_doubt_since_ && !worked_ && event.time - *in_doubt_since_ >= long_enough_to_see)
    finish_now(Sign::none);
}

void PictureWatch::follow_registers() {
  const Card& card = machine_.card();
  if (std::exchange(display_changes_, card.display_changes()) == card.display_changes()) return;
  looks_in_a_row_ = alike_in_a_row_ = 0;
  worked_ = true;
  if (page_.view().is_that_of(card.registers())) return;
  View view(card.registers());
  const bool flips = view.geometry() == page_.view().geometry() && view.start() != page_.view().start();
  page_.start(std::move(view), machine_.video_memory());
  this_round_ = last_round_ = {};
  if (flips) {
    heeds(Sign::flips);
  } else {
    rhythms_ = {};
    started_anew();
  }
  finish_now(flips ? Sign::flips : Sign::none);
}

// An empty loop runs one statement again and again, and that takes the same time each time.
void PictureWatch::look_for_delay() {
  const Time duration = machine_.now() - std::exchange(last_statement_, machine_.now());
  if (duration != std::exchange(last_duration_, duration)) {
    alike_in_a_row_ = 0;
  } else if (alike_in_a_row_ < statements_that_make_a_delay &&
             ++alike_in_a_row_ == statements_that_make_a_delay) {
    take_sign(Sign::delays);
  }
}

void PictureWatch::take_change(PageHistory::Changes changes, std::int64_t detail_before, bool letters) {
  const std::int64_t detail = page_.now().census.detail();
  const bool erases = !letters && 5 * changes.to_commoner >= 4 * changes.all;
  // PRINT, PCOPY or PUT may take some pixels and give others. That replaces a thing, and leaves no gap.
  if (letters || (!erases && 5 * changes.to_commoner > changes.all)) changes = {};

  if (erases) {
    if (!std::exchange(has_erased_, true)) eraser_ = here();
    fall_ += detail_before - detail;
  } else if (fall_ > 0) {
    draw_again();
  }
  rise_ += std::max<std::int64_t>(detail - detail_before, 0);
  this_round_ += changes;
  lowest_ = std::min(lowest_, detail);
  highest_ = std::max(highest_, detail);
  if (!erases && (!peak_ || detail >= peak_->detail || peak_->since.all == 0)) {
    peak_ = Peak{page_.steps(), detail, here()};
  } else if (peak_) {
    peak_->since += changes;
  }
}

// If the program has erased most of its last drawing, that was a picture.
void PictureWatch::draw_again() {
  if (fall_ >= rise_ / 2 && peak_ && heeds(Sign::erasing_begins)) {
    const bool is_quick = machine_.now() - last_finish_ < longest_bare_loop;
    finish_at_peak(is_quick ? Sign::erasing_begins : Sign::none);
    end_round();
  }
  rise_ = fall_ = 0;
}

Time PictureWatch::Rhythm::patience() const { return std::clamp(2 * gap, least_patience, most_patience); }

Time PictureWatch::patience() const {
  Time longest = least_patience;
  for (const Rhythm& rhythm : rhythms_) {
    if (rhythm.last && machine_.now() - *rhythm.last < 2 * rhythm.patience())
      longest = std::max(longest, rhythm.patience());
  }
  return longest;
}

// Notes the sign, and tells whether no stronger one is to be expected.
bool PictureWatch::heeds(Sign sign) {
  const Time now = machine_.now();
  const auto own = rhythms_.begin() + static_cast<int>(sign);
  if (own->last && worked_) own->gap = now - *own->last;
  own->last = now;
  return std::none_of(own + 1, rhythms_.end(), [now](const Rhythm& stronger) {
    return stronger.gap > Time{} && now - *stronger.last < stronger.patience();
  });
}

void PictureWatch::take_sign(Sign sign) {
  if (!heeds(sign) || !std::exchange(worked_, false)) return;
  if (was_erased_before_sign()) {
    finish_at_peak(sign);
    in_doubt_since_ = machine_.now();
  } else if (!in_doubt_since_ && looks_erased()) {
    in_doubt_since_ = machine_.now();  // if the next sign finds it no fuller, it was meant
  } else {
    finish_now(sign);
  }
  end_round();
}

bool PictureWatch::is_erasing() const {
  return 4 * (this_round_.undoing + last_round_.undoing) > this_round_.all + last_round_.all;
}

bool PictureWatch::was_erased_before_sign() const {
  if (!peak_ || peak_->since.all == 0) return false;
  const std::int64_t detail = page_.now().census.detail();
  return 10 * peak_->since.undoing_this_round >= 9 * peak_->since.all &&
         2 * (peak_->detail - detail) > peak_->detail - lowest_;
}

bool PictureWatch::looks_erased() const {
  const std::int64_t detail = page_.now().census.detail();
  const std::int64_t swing = highest_ - lowest_;
  return is_erasing() && 4 * (page_.finished().census.detail() - detail) > 3 * swing;
}

void PictureWatch::end_round() {
  last_round_ = std::exchange(this_round_, {});
  page_.next_round();
}

void PictureWatch::finish_now(Sign sign) {
  page_.finish_after(page_.steps());
  picture_finished({sign, is_erasing(), here()});
  last_finish_ = machine_.now();
  peak_.reset();
  in_doubt_since_.reset();
  lowest_ = highest_ = page_.now().census.detail();
  has_erased_ = worked_ = false;
}

void PictureWatch::finish_at_peak(Sign sign) {
  page_.finish_after(peak_->steps);
  picture_finished({sign, is_erasing(), peak_->place, true});
  highest_ = peak_->detail;
  lowest_ = page_.now().census.detail();
  last_finish_ = machine_.now();
  peak_.reset();
  has_erased_ = false;
}

}  // namespace retrace
