#include <retrace/lab/measure/flicker_cure.hpp>

namespace retrace {
namespace {

// If the program is only adding to a picture, its work is held back for no longer than this.
constexpr Time longest_hold = from_seconds(0.05);

}  // namespace

std::unique_ptr<FlickerCure> cure_flicker(runner::Run& run) {
  return run.options().cures.flicker ? std::make_unique<FlickerCure>(run.observers()) : nullptr;
}

FlickerCure::FlickerCure(Observers& observers) : PictureWatch(observers.machine()), observers_(observers) {
  observers.attach(*this);
  observers.report_statements(true, this);
}

FlickerCure::~FlickerCure() { observers_.show_instead(nullptr); }

void FlickerCure::picture_finished(const Finish& finish) {
  by_erasing_ = finish.by_erasing && finish.sign != Sign::none;
  unfinished_since_.reset();
}

void FlickerCure::noticed(const Event& event) {
  PictureWatch::noticed(event);
  if (event.kind == Event::retrace) choose_picture(event.time);
}

// This runs at the retrace, when the card chooses its page too, so that a whole frame comes from one picture.
void FlickerCure::choose_picture(Time now) {
  *shown_ = machine().video_memory();
  observers_.show_instead(shown_.get());
  if (!page().view().matches(machine().card().registers())) return;
  if (page().steps() > 0 && !unfinished_since_) unfinished_since_ = now;
  const bool gave_up =
      unfinished_since_ && now - *unfinished_since_ > (by_erasing_ ? timeout() : longest_hold);
  page().copy_to(*shown_, gave_up ? page().now() : page().finished());
}

}  // namespace retrace
