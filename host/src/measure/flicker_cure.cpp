#include "measure/flicker_cure.hpp"

namespace retrace {
namespace {

// A picture that is only being built up is held back no longer than this.
constexpr Time longest_hold = from_seconds(0.05);

}  // namespace

FlickerCure::FlickerCure(Machine& machine) : PictureWatch(machine) { machine.report_statements(true, this); }

FlickerCure::~FlickerCure() { machine().show_instead(nullptr); }

void FlickerCure::picture_finished(const Finish& finish) {
  by_erasing_ = finish.by_erasing && finish.sign != Sign::none;
  unfinished_since_.reset();
}

void FlickerCure::noticed(const Event& event) {
  PictureWatch::noticed(event);
  if (event.kind == Event::retrace) choose_picture(event.time);
}

// At the retrace, as the card chooses its page, so that a whole frame comes from one picture.
void FlickerCure::choose_picture(Time now) {
  *shown_ = machine().video_memory();
  machine().show_instead(shown_.get());
  if (!page().view().is_that_of(machine().card().registers())) return;
  if (page().steps() > 0 && !unfinished_since_) unfinished_since_ = now;
  const bool gave_up =
      unfinished_since_ && now - *unfinished_since_ > (by_erasing_ ? patience() : longest_hold);
  page().copy_to(*shown_, gave_up ? page().now() : page().finished());
}

}  // namespace retrace
