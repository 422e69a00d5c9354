#include "xray/trouble_seeker.hpp"

#include <fmt/format.h>

#include <utility>

#include <retrace/emu/pages.hpp>
#include "xray/source_panel.hpp"

namespace retrace {

TroubleSeeker::TroubleSeeker(const Machine& machine, const qb::BareRuntime& runtime, Inspector& inspector)
    : DamageWatch(machine, &inspector), runtime_(runtime), draws_in_sight_(drawn_page_is_shown()) {
  on_frame = [this, &inspector](const JudgedFrame& frame) {
    if (!is_damage(frame.damage) || !finding_.empty() || !example() ||
        example()->damaged.start != frame.start)
      return;
    damaged_ = example()->damaged;
    const double milliseconds = 1000 * to_seconds(this->machine().now() - frame.start);
    finding_ = fmt::format("Damaged {:.0f} ms ago: {} pixels", milliseconds, frame.wrong_pixels);
    if (const Place busiest = frame.at_work.largest(); busiest.is_known())
      finding_ += ", mostly during " + name_line(inspector, busiest);
  };
}

bool TroubleSeeker::drawn_page_is_shown() const {
  return runtime_.active_page() ==
         Pages(machine().bios_data()).holding(machine().card().beam().shown_address());
}

// Only drawing on the page that the beam reads counts. After a flip and a wait for the retrace, the drawn
// page and the shown page are the same until the next picture begins, and that does no harm.
void TroubleSeeker::changed(Addresses addresses) {
  const int page = runtime_.active_page(), words = Pages(machine().bios_data()).words;
  if (addresses.within({page * words, (page + 1) * words}).empty()) return;
  const Beam& beam = machine().card().beam();
  if (beam.line(machine().now()) >= beam.timing().lines_shown) return;
  const bool before = std::exchange(draws_in_sight_, drawn_page_is_shown());
  if (draws_in_sight_ && !before && finding_.empty())
    finding_ = fmt::format("This line draws on page {} while the beam shows it", page);
}

void TroubleSeeker::noticed(const Event& event) {
  DamageWatch::noticed(event);
  if (event.kind == Event::flip_shown) draws_in_sight_ = false;
}

}  // namespace retrace
