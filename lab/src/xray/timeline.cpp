#include "xray/timeline.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "xray/layout.hpp"

namespace retrace {
namespace {

constexpr std::size_t most_events = 2'000;
constexpr int label_width = 130;
constexpr int axis_height = 20;

struct Lane {
  std::string_view label;
  Rgb colour;
};

// In the order of Event::Kind.
constexpr std::array<Lane, 4> lanes{{{"tick", ink::tick},
                                     {"retrace", ink::beam},
                                     {"flip asked", ink::asked_for},
                                     {"flip shown", ink::shown}}};

}  // namespace

void draw_whole_run(Canvas& canvas, Time now, Time end) {
  constexpr Rect bar = layout::whole_run;
  const int done = static_cast<int>(bar.width * to_seconds(now) / to_seconds(end + Time{1}));
  canvas.fill({layout::timeline.x, bar.y, layout::timeline.width, bar.height}, ink::background);
  canvas.text(layout::timeline.x, bar.y, "whole run", ink::text);
  canvas.fill(bar, ink::panel);
  canvas.fill({bar.x, bar.y, done, bar.height}, ink::running);
  canvas.text(bar.x + 8, bar.y, fmt::format("{:.2f} of {:.2f} s", to_seconds(now), to_seconds(end)),
              ink::text);
  canvas.fill({bar.x + done - 2, bar.y, 5, bar.height}, ink::asked_for);
}

void Timeline::remember(const Event& event) {
  events_.push_back(event);
  while (events_.size() > most_events || events_.front().time < event.time - span) events_.pop_front();
}

void Timeline::draw(Canvas& canvas, Rect area, Time now, const Pages& pages) const {
  const Rect plot{area.x + label_width, area.y, area.width - label_width - 24, area.height - axis_height};
  const int lane_height = plot.height / static_cast<int>(lanes.size());
  const auto x_of = [&](Time time) {
    return plot.right() - static_cast<int>((now - time) * plot.width / span);
  };
  const auto top_of = [&](int lane) { return plot.y + lane * lane_height; };

  for (int lane = 0; const auto& [label, colour] : lanes) {
    canvas.text(area.x, top_of(lane) + 3, label, colour);
    canvas.fill({plot.x, top_of(lane++) + 1, area.right() - plot.x, lane_height - 2}, ink::panel);
  }
  for (int ago = 0; ago <= 200; ago += 25) {
    const int x = x_of(now - from_seconds(ago / 1000.0));
    canvas.fill({x, plot.y, 1, plot.height + 3}, ink::rule);
    const std::string label = ago == 0 ? "now" : fmt::format("-{} ms", ago);
    canvas.text(x - 4 * static_cast<int>(label.size()), plot.bottom() + 4, label, ink::faint,
                Canvas::Size::small);
  }

  std::optional<int> last_asked;
  std::optional<int> latched;  // the flip that the last retrace took
  for (const Event& event : events_) {
    if (event.time < now - span) continue;
    const int x = x_of(event.time);
    const int top = top_of(event.kind);
    if (event.kind == Event::flip_asked) last_asked = x;
    if (event.kind == Event::retrace) latched = last_asked;
    if (event.kind == Event::flip_shown && latched) canvas.line(*latched, top - 5, x, top + 3, ink::faint);
    canvas.fill({x - 1, top + 4, 4, lane_height - 8}, lanes[event.kind].colour);
    if (event.kind == Event::flip_asked || event.kind == Event::flip_shown) {
      canvas.text(x + 6, top + 3, std::to_string(pages.holding(event.value)), lanes[event.kind].colour);
    }
  }
}

}  // namespace retrace
