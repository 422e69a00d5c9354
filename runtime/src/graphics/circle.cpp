// CIRCLE: the midpoint circle, squashed along one axis.
#include <cmath>
#include <numbers>
#include <retrace/basic/wide_maths.hpp>
#include <utility>

#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "graphics/line.hpp"
#include "values/wide_constants.hpp"

namespace qb {
namespace {

using namespace detail;

constexpr Wide eighth_turn = wide_pi / 4;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

struct Ellipse {
  Pixel centre;
  int radius = 0;
  int x_scale = 256, y_scale = 256;  // in 256ths
  int round_cycles = screen_cost::circle_round;

  int across(int length) const { return (length * x_scale + 128) >> 8; }
  int down(int length) const { return (length * y_scale + 128) >> 8; }
  Pixel at(int dx, int dy) const { return {wrapped(centre.x + dx), wrapped(centre.y + dy)}; }
  Rectangle bounds() const {
    return {centre.x - across(radius), centre.y - down(radius), centre.x + across(radius),
            centre.y + down(radius)};
  }
};

/// Only the low byte of the 256ths counts, so an aspect of -.25 works as .75.
int in_256ths(Wide ratio) {
  const int scale = rounded_coordinate(ratio * 256);
  return (scale & 0xFF) == 0 && scale != 0 ? 256 : scale & 0xFF;
}

void set_aspect(Ellipse& ellipse, float aspect) {
  retrace::charge(screen_cost::circle_aspect);
  ellipse.round_cycles += screen_cost::circle_aspect_round;
  if (aspect > 1) {
    ellipse.x_scale = in_256ths(1 / Wide{aspect});
  } else {
    ellipse.y_scale = in_256ths(aspect);
  }
}

/// Visits the first octant of the round circle, from (radius, 0) upwards. Gives the number of points.
template <class Visit>
int walk_octant(int radius, Visit visit) {
  int x = radius, y = 0, error = 1 - radius;
  while (true) {
    visit(x, y);
    if (y >= x) return y + 1;
    ++y;
    const int inwards = error < 0 ? 0 : 1;
    x -= inwards;
    // The 16-bit wrap distorts a radius above 16,384, as in QBasic.
    error = wrapped(error + 2 * (y - x * inwards) + 1);
  }
}

/// The points of a circle are numbered anticlockwise, by octant and by their distance from the nearest
/// axis. An arc is a range of these numbers, and a negative angle asks for a spoke at its end.
class Arc {
 public:
  Arc(int radius, Optional start, Optional end)
      : radius_(radius),
        octant_size_(round_to_long(radius * wide_sqrt2 / 2)),
        start_(end_at(start, 0)),
        end_(end_at(end, 0xFFFF)) {}

  int number(int octant, int distance) const {
    return ((octant + octant % 2) * octant_size_ + (octant % 2 == 0 ? distance : -distance)) & 0xFFFF;
  }

  enum Part { nothing, point, spoke };

  /// Two points can share a number. At a spoke, the first gets the spoke and the second is left out.
  Part take(int number) {
    const bool at_start = start_.has_spoke && number == start_.number;
    if (at_start || (end_.has_spoke && number == end_.number)) {
      return std::exchange(at_start ? start_.drawn : end_.drawn, true) ? nothing : spoke;
    }
    const bool from_start = number >= start_.number, up_to_end = number <= end_.number;
    return (start_.number <= end_.number ? from_start && up_to_end : from_start || up_to_end) ? point
                                                                                              : nothing;
  }

 private:
  struct End {
    int number;
    bool has_spoke = false;
    bool drawn = false;
  };

  End end_at(Optional angle, int otherwise) const {
    if (!angle) return {otherwise};
    retrace::charge(screen_cost::circle_angle);
    const float signed_angle = angle->to_single();
    const Wide size = std::abs(signed_angle);
    require(size <= full_turn);
    const int octant = static_cast<int>(size / eighth_turn);
    const Wide from_axis = wide_abs(size - (octant + octant % 2) * eighth_turn);
    return {number(octant, round_to_long(radius_ * wide_sin(from_axis))), signed_angle < 0};
  }

  int radius_;
  int octant_size_;
  End start_, end_;
};

template <class L>
void spend_on_circle(const Screen& screen, int cycles, int pixels) {
  const screen_cost::Drawing& costs = screen_cost::of(L::format);
  screen.surface.spend(Cost{cycles, costs.segment.bus_ns} + costs.circle_pixel * pixels);
}

template <class L, bool clipped>
void draw_ellipse(const Screen& screen, const Brush<L> brush, const Ellipse ellipse) {
  const Rectangle clip = screen.coordinates.clip();
  const Surface::Rows rows = screen.surface.rows();
  int pixels = 0;
  const Nib<L> nib(brush);
  const std::ptrdiff_t centre_x = ellipse.centre.x, centre_y = ellipse.centre.y;
  // The four mirror images of a point share two rows and two columns.
  const auto plot_mirrored = [&](std::ptrdiff_t dx, std::ptrdiff_t dy) {
    for (const std::ptrdiff_t x : {centre_x - dx, centre_x + dx}) {
      for (const std::ptrdiff_t y : {centre_y - dy, centre_y + dy}) {
        if (clipped && !clip.contains(Pixel{wrapped(x), wrapped(y)})) continue;
        clipped ? nib.plot(rows[wrapped(y)], wrapped(x)) : nib.plot(rows[y], x);
        ++pixels;
      }
    }
  };
  const int rounds = walk_octant(ellipse.radius, [&](int major, int minor) {
    plot_mirrored(ellipse.across(major), ellipse.down(minor));
    plot_mirrored(ellipse.across(minor), ellipse.down(major));
  });
  spend_on_circle<L>(screen, rounds * ellipse.round_cycles, pixels);
}

template <class L>
void draw_arc(const Screen& screen, int colour, const Ellipse& ellipse, Arc arc) {
  Brush<L> brush = take_brush<L>(screen, colour);
  int pixels = 0;
  const int rounds = walk_octant(ellipse.radius, [&](int major, int minor) {
    const int major_x = ellipse.across(major), minor_x = ellipse.across(minor);
    const int major_y = ellipse.down(major), minor_y = ellipse.down(minor);
    const Pixel offsets[] = {{major_x, -minor_y},  {minor_x, -major_y}, {-minor_x, -major_y},
                             {-major_x, -minor_y}, {-major_x, minor_y}, {-minor_x, major_y},
                             {minor_x, major_y},   {major_x, minor_y}};
    for (int octant = 0; octant < 8; ++octant) {
      const Pixel pixel = ellipse.at(offsets[octant].x, offsets[octant].y);
      const Arc::Part part = arc.take(arc.number(octant, minor));
      if (part == Arc::spoke) {
        draw_line(screen, brush, pixel, ellipse.centre);
        brush = Brush<L>::copying(L::solid(colour));
      }
      if (part == Arc::point && screen.coordinates.clip().contains(pixel)) {
        brush.plot(screen.surface.row(pixel.y), pixel.x);
        ++pixels;
      }
    }
  });
  spend_on_circle<L>(screen, rounds * (ellipse.round_cycles + screen_cost::circle_arc_round), pixels);
}

}  // namespace

void CIRCLE(const Point& centre, Number radius, Optional colour, Optional start, Optional end,
            Optional aspect) {
  Screen& screen = graphics_screen();
  Ellipse ellipse{screen.coordinates.move_pen(centre), screen.coordinates.radius_in_pixels(radius)};
  require(colour.integer_or(-1) >= -1);
  const int ink = choose_colour(screen, colour);
  if (aspect) {
    set_aspect(ellipse, aspect->to_single());
  } else {
    ellipse.y_scale = screen.mode().aspect;
  }
  with_layout(screen.format(), [&]<class L>(L) {
    if (start || end) {
      const Arc arc(ellipse.radius, start, end);
      draw_arc<L>(screen, ink, ellipse, arc);
    } else if (screen.coordinates.clip().contains(ellipse.bounds())) {
      draw_ellipse<L, false>(screen, take_brush<L>(screen, ink), ellipse);
    } else {
      draw_ellipse<L, true>(screen, take_brush<L>(screen, ink), ellipse);
    }
  });
  retrace::statement(screen_cost::circle);
}

}  // namespace qb
