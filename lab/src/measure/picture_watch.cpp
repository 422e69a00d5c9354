#include <retrace/lab/measure/picture_watch.hpp>

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

// A sign is expected again for this many times its last gap, within the two limits below.
constexpr int gaps_in_a_timeout = 2;
constexpr Time shortest_timeout = from_seconds(0.25);
constexpr Time longest_timeout = from_seconds(10);
// A sign that has stayed away for this many of its timeouts says nothing about the program's pace.
constexpr int timeouts_until_forgotten = 2;
// A picture that is left standing for this long is meant to be seen, however empty.
constexpr Time long_enough_to_see = from_seconds(0.1);
// If erasing is the only sign and a loop is slower than this, the drawing may be meant to be watched.
constexpr Time longest_bare_loop = from_seconds(0.2);
// This many statements in a row that take the same time and draw nothing are taken for an empty loop.
constexpr int statements_that_make_a_delay = 16;
// After this many changed words the page counts as finished, so that its history cannot fill the memory.
constexpr std::size_t most_steps = 1 << 22;

// A statement erases if at least this share of its changed pixels takes a more common colour.
constexpr int erasing_percent = 80;
// Below that but above this, it replaces one thing with another. Up to this, it only draws.
constexpr int replacing_percent = 20;
// The program is erasing and redrawing if more than this share of two rounds undid recent drawing.
constexpr int redrawing_percent = 25;
// A picture was erased before its sign if at least this share of the later changes undid the round's own
// drawing, and more than the second share of its detail is gone.
constexpr int undone_percent = 90;
constexpr int detail_lost_percent = 50;
// A page looks erased if it lacks more than this share of the range of detail, beside the last picture.
constexpr int emptied_percent = 75;

bool is_over(std::int64_t part, int percent, std::int64_t whole) { return 100 * part > percent * whole; }
bool is_at_least(std::int64_t part, int percent, std::int64_t whole) { return 100 * part >= percent * whole; }

}  // namespace

PictureWatch::PictureWatch(const Machine& machine, Inspector* inspector)
    : machine_(machine), inspector_(inspector), display_changes_(machine.card().display_changes()) {
  page_.start(VisibleArea(machine.card().registers()), machine.video_memory());
  lowest_ = highest_ = page_.now().histogram.detail();
}

void PictureWatch::drew(Addresses addresses) {
  const bool letters = std::exchange(letters_, false);
  follow_registers();
  looks_in_a_row_ = alike_in_a_row_ = 0;
  if (!page_.view().overlaps(addresses)) return;
  worked_ = true;
  const std::int64_t detail_before = page_.now().histogram.detail();
  const PageHistory::Changes changes = page_.update(machine_.video_memory(), addresses);
  if (changes.all > 0) take_change(changes, detail_before, letters);
  if (page_.steps() > most_steps) finish_now(Sign::none);
}

void PictureWatch::between_statements() {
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
  if (page_.view().matches(card.registers())) return;
  VisibleArea view(card.registers());
  const bool flips = view.geometry() == page_.view().geometry() && view.start() != page_.view().start();
  page_.start(std::move(view), machine_.video_memory());
  this_round_ = last_round_ = {};
  if (flips) {
    note_sign(Sign::flips);
  } else {
    sign_histories_ = {};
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
  const std::int64_t detail = page_.now().histogram.detail();
  const bool erases = !letters && is_at_least(changes.to_commoner, erasing_percent, changes.all);
  // PRINT, PCOPY or PUT may remove some pixels and add others. That leaves no gap, so it is not counted.
  if (letters || (!erases && is_over(changes.to_commoner, replacing_percent, changes.all))) changes = {};

  if (erases) {
    fall_ += detail_before - detail;
  } else if (fall_ > 0) {
    drawing_resumed();
  }
  rise_ += std::max<std::int64_t>(detail - detail_before, 0);
  this_round_ += changes;
  lowest_ = std::min(lowest_, detail);
  highest_ = std::max(highest_, detail);
  if (!erases && (!peak_ || detail >= peak_->detail || peak_->since.all == 0)) {
    peak_ = Peak{page_.steps(), detail};
  } else if (peak_) {
    peak_->since += changes;
  }
}

// The program draws again after erasing. If it erased at least half of its last drawing, that was a picture.
void PictureWatch::drawing_resumed() {
  if (fall_ >= rise_ / 2 && peak_ && note_sign(Sign::erasing_begins)) {
    const bool is_quick = machine_.now() - last_finish_ < longest_bare_loop;
    finish_at_peak(is_quick ? Sign::erasing_begins : Sign::none);
    end_round();
  }
  rise_ = fall_ = 0;
}

Time PictureWatch::SignHistory::timeout() const {
  return std::clamp(gaps_in_a_timeout * gap, shortest_timeout, longest_timeout);
}

Time PictureWatch::timeout() const {
  Time longest = shortest_timeout;
  for (const SignHistory& history : sign_histories_) {
    if (history.last && machine_.now() - *history.last < timeouts_until_forgotten * history.timeout())
      longest = std::max(longest, history.timeout());
  }
  return longest;
}

// Notes the sign, and returns whether it counts. It does unless a stronger sign is still expected.
bool PictureWatch::note_sign(Sign sign) {
  const Time now = machine_.now();
  const auto own =
      sign_histories_.begin() + (std::ranges::find(signs_by_strength, sign) - signs_by_strength.begin());
  if (own->last && worked_) own->gap = now - *own->last;
  own->last = now;
  return std::none_of(own + 1, sign_histories_.end(), [now](const SignHistory& stronger) {
    return stronger.gap > Time{} && now - *stronger.last < stronger.timeout();
  });
}

void PictureWatch::take_sign(Sign sign) {
  if (!note_sign(sign) || !std::exchange(worked_, false)) return;
  if (was_erased_before_sign()) {
    finish_at_peak(sign);
    in_doubt_since_ = machine_.now();
  } else if (!in_doubt_since_ && looks_erased()) {
    in_doubt_since_ = machine_.now();  // if it is still empty at the next sign, that is the picture
  } else {
    finish_now(sign);
  }
  end_round();
}

bool PictureWatch::is_erasing() const {
  return is_over(this_round_.undoing + last_round_.undoing, redrawing_percent,
                 this_round_.all + last_round_.all);
}

bool PictureWatch::was_erased_before_sign() const {
  if (!peak_ || peak_->since.all == 0) return false;
  const std::int64_t detail = page_.now().histogram.detail();
  return is_at_least(peak_->since.undoing_this_round, undone_percent, peak_->since.all) &&
         is_over(peak_->detail - detail, detail_lost_percent, peak_->detail - lowest_);
}

bool PictureWatch::looks_erased() const {
  const std::int64_t detail = page_.now().histogram.detail();
  const std::int64_t swing = highest_ - lowest_;
  return is_erasing() && is_over(page_.finished().histogram.detail() - detail, emptied_percent, swing);
}

void PictureWatch::end_round() {
  last_round_ = std::exchange(this_round_, {});
  page_.next_round();
}

void PictureWatch::finish_now(Sign sign) {
  page_.finish_after(page_.steps());
  picture_finished({sign, is_erasing()});
  last_finish_ = machine_.now();
  peak_.reset();
  in_doubt_since_.reset();
  lowest_ = highest_ = page_.now().histogram.detail();
  worked_ = false;
}

void PictureWatch::finish_at_peak(Sign sign) {
  page_.finish_after(peak_->steps);
  picture_finished({sign, is_erasing()});
  highest_ = peak_->detail;
  lowest_ = page_.now().histogram.detail();
  last_finish_ = machine_.now();
  peak_.reset();
}

}  // namespace retrace
