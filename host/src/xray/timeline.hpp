// The last fifth of a second: ticks, retraces, and flips from asking to showing.
#pragma once

#include <deque>
#include <retrace/emu/host.hpp>

#include "pages.hpp"
#include "xray/canvas.hpp"

namespace retrace {

class Timeline {
 public:
  static constexpr Time span = from_seconds(0.2);

  void remember(const Event& event);
  void draw(Canvas& canvas, Rect area, Time now, const Pages& pages) const;

 private:
  std::deque<Event> events_;
};

}  // namespace retrace
