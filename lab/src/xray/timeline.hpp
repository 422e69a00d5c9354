// Shows the last fifth of a second: the ticks, the retraces, and each flip from its request until it is
// shown.
#pragma once

#include <deque>
#include <retrace/emu/host.hpp>

#include <retrace/emu/pages.hpp>
#include <retrace/lab/canvas.hpp>

namespace retrace {

class Timeline {
 public:
  static constexpr Time span = from_seconds(0.2);

  void remember(const Event& event);
  void draw(Canvas& canvas, Rect area, Time now, const Pages& pages) const;

 private:
  std::deque<Event> events_;
};

// A bar for all of the run so far, which is dragged to go to another time.
void draw_whole_run(Canvas& canvas, Time now, Time end);

}  // namespace retrace
