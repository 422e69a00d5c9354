// PSET, PRESET and POINT.
#include "graphics/brushes.hpp"

namespace qb {
namespace {

using namespace detail;

inline void set_point(Screen& screen, const Point& point, int colour) {
  const Pixel pixel = screen.coordinates.move_pen(point);
  screen.turtle.colour = colour;
  if (screen.coordinates.clip().contains(pixel)) {
    screen.surface.catch_up();
    with_layout(screen.mode().format, [&]<class L>(L) {
      constexpr Cost cost = screen_cost::of(L::format).pset;
      brush_for<L>(screen, L::solid(colour)).plot(screen.surface.row(pixel.y), pixel.x);
      retrace::spend(cost.cycles, cost.bus_ns);
    });
  }
  retrace::statement(screen_cost::pset);
}

}  // namespace

void PSET(const Point& point, Optional colour) {
  Screen& screen = graphics_screen();
  set_point(screen, point, screen.drawable(colour.integer_or(screen.foreground())));
}

void PRESET(const Point& point, Optional colour) { PSET(point, colour ? colour : Optional(0)); }

Integer POINT(Number x, Number y) {
  const Screen& screen = graphics_screen();
  const Pixel pixel = screen.coordinates.pixel_at(x, y);
  return with_layout(screen.mode().format, [&]<class L>(L) {
    constexpr Cost cost = screen_cost::of(L::format).point;
    if constexpr (cost.bus_ns != 0) {
      retrace::charge(cost.cycles, cost.bus_ns);
    } else {
      retrace::charge(cost.cycles);
    }
    if (!screen.coordinates.clip().contains(pixel)) return -1;
    if constexpr (L::format == Format::planar) finish_with_plane(screen, 0);
    return L::colour(L::at(screen.surface.row(pixel.y), L::column(pixel.x)), pixel.x);
  });
}

Single POINT(Number which) {
  const Coordinates& coordinates = graphics_screen().coordinates;
  const int question = below(4, which);
  const auto axis = static_cast<Coordinates::Axis>(question & 1);
  retrace::charge(screen_cost::pen_position);
  if (question < 2) return coordinates.pen_in_viewport(axis);
  return coordinates.pen_in_window(axis);
}

}  // namespace qb
