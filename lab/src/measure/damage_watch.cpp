#include <retrace/lab/measure/damage_watch.hpp>

#include <algorithm>
#include <utility>

namespace retrace {
namespace {

constexpr std::size_t most_waiting = 1000;

}  // namespace

DamageWatch::DamageWatch(const Machine& machine, Inspector* inspector)
    : PictureWatch(machine, inspector),
      under_beam_{HistogramRange(page().finished().histogram)},
      start_address_(page().view().start()),
      last_noted_(machine.now()) {}

void DamageWatch::drew(Addresses addresses) {
  note_work(true);
  PictureWatch::drew(addresses);
}

void DamageWatch::between_statements() {
  note_work(page().steps() > 0);
  PictureWatch::between_statements();
}

void DamageWatch::note_work(bool on_picture) {
  const Time duration = machine().now() - std::exchange(last_noted_, machine().now());
  if (on_picture && duration > Time{}) under_beam_.at_work.add(here(), to_seconds(duration));
}

void DamageWatch::noticed(const Event& event) {
  PictureWatch::noticed(event);
  if (event.kind == Event::retrace) under_beam_ = {HistogramRange(page().finished().histogram)};
}

void DamageWatch::show(const Frame& frame) {
  const VisibleArea& view = page().view();
  PendingFrame& shown = waiting_.emplace_back(under_beam_);
  shown.start = frame.start;
  const bool in_this_mode = frame.width == view.geometry().width() && frame.height == view.geometry().height;
  if (in_this_mode && (frame.changed || !last_histogram_ || view.geometry().format == PixelFormat::text)) {
    last_histogram_.emplace();
    for (int row = 0; row < frame.height; row += view.row_step())
      last_histogram_->add(machine().card().scan_out().fetched(row), view.geometry().format);
  }
  shown.histogram = in_this_mode ? *last_histogram_ : page().finished().histogram;

  const int wrong_pixels = shown.finished.distance_to(shown.histogram);
  const int to_beat =
      std::max(example_ ? example_->wrong_pixels : 0, candidate_ ? candidate_->wrong_pixels : 0);
  if (wrong_pixels > to_beat) candidate_ = {frame, {}, wrong_pixels};
  if (waiting_.size() > most_waiting) {
    waiting_.front().suspected = is_erasing() ? Damage::unknown : Damage::none;
    judge_oldest();
  }
}

// A program that erases once is only changing the scene. So erasing counts as damage only in the second of
// two pictures in a row.
void DamageWatch::suspect_erasing(PendingFrame& open, Sign sign) const {
  if (!by_erasing_ || !is_erasing() || open.suspected != Damage::none) return;
  open.suspected = sign == Sign::none ? Damage::unknown : Damage::erased;
}

void DamageWatch::picture_finished(const Finish& finish) {
  const auto compare = [&](PendingFrame& open) {
    open.finished.include(page().finished().histogram);
    suspect_erasing(open, finish.sign);
  };
  compare(under_beam_);
  for (PendingFrame& waiting : waiting_) compare(waiting);
  while (!waiting_.empty()) judge_oldest();
  by_erasing_ = finish.by_erasing;
  last_sign_ = finish.sign;

  const int from = std::exchange(start_address_, page().view().start());
  const int page_words = page().view().geometry().characters * page().view().geometry().height;
  const bool other_page = std::abs(start_address_ - from) >= page_words / page().view().row_step() / 2;
  if (finish.sign == Sign::flips && other_page) under_beam_.suspected = Damage::late_flip;
}

void DamageWatch::started_anew() {
  by_erasing_ = false;
  under_beam_.suspected = Damage::none;
  for (PendingFrame& waiting : waiting_) waiting.suspected = Damage::none;
}

void DamageWatch::conclude() {
  for (PendingFrame& waiting : waiting_) {
    suspect_erasing(waiting, last_sign_);
    if (!by_erasing_ && is_erasing() && machine().now() - waiting_.front().start > 4 * timeout())
      waiting.suspected = Damage::unknown;
  }
  while (!waiting_.empty()) judge_oldest();
}

void DamageWatch::judge_oldest() {
  PendingFrame& oldest = waiting_.front();
  const int wrong_pixels = oldest.finished.distance_to(oldest.histogram);
  const JudgedFrame frame{oldest.start, wrong_pixels > 0 ? oldest.suspected : Damage::none, wrong_pixels,
                          std::move(oldest.at_work)};
  waiting_.pop_front();
  if (candidate_ && candidate_->damaged.start == frame.start) {
    if (is_damage(frame.damage) && (!example_ || wrong_pixels > example_->wrong_pixels))
      example_ = {std::move(candidate_->damaged), page().as_frame(page().finished(), machine().card()),
                  wrong_pixels};
    candidate_.reset();
  }
  if (on_frame) on_frame(frame);
}

}  // namespace retrace
