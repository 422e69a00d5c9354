// VIEW, WINDOW and PMAP.
#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "graphics/line.hpp"

namespace qb {
namespace {

using namespace detail;

void set_view(const Point& from, const Point& to, Optional fill, Optional border, bool moves_origin) {
  Screen& screen = graphics_screen();
  const Rectangle area =
      Rectangle::between({from.x.to_integer(), from.y.to_integer()}, {to.x.to_integer(), to.y.to_integer()});
  const bool fills = is_given(fill), has_border = is_given(border);
  require(screen.coordinates.whole_screen().contains(area) && area.width() > 1 && area.height() > 1);
  screen.coordinates.remove_viewport();
  if (fills) fill_box(screen, choose_colour(screen, fill), area);
  if (has_border) {
    draw_box(screen, choose_colour(screen, border), {area.left - 1, area.top - 1},
             {area.right + 1, area.bottom + 1});
  }
  screen.coordinates.set_viewport(area, moves_origin);
  screen.start_afresh();
  retrace::statement(screen_cost::view);
}

void set_window(const Point& from, const Point& to, bool upwards) {
  graphics_screen().coordinates.set_window(from.x.to_single(), from.y.to_single(), to.x.to_single(),
                                           to.y.to_single(), upwards);
  retrace::statement(screen_cost::window);
}

}  // namespace

void VIEW() {
  Screen& screen = graphics_screen();
  screen.coordinates.remove_viewport();
  screen.start_afresh();
  retrace::statement(screen_cost::view);
}

void VIEW(const Point& from, const Point& to, Optional fill, Optional border) {
  set_view(from, to, fill, border, true);
}

void VIEW_SCREEN(const Point& from, const Point& to, Optional fill, Optional border) {
  set_view(from, to, fill, border, false);
}

void WINDOW() {
  graphics_screen().coordinates.remove_window();
  retrace::statement(screen_cost::window);
}

void WINDOW(const Point& from, const Point& to) { set_window(from, to, true); }

void WINDOW_SCREEN(const Point& from, const Point& to) { set_window(from, to, false); }

Single PMAP(Number coordinate, Number which) {
  const Coordinates& coordinates = graphics_screen().coordinates;
  const float value = coordinate.to_single();
  const int question = below(4, which);
  const auto axis = static_cast<Coordinates::Axis>(question & 1);
  retrace::charge(screen_cost::pmap);
  if (question < 2) return coordinates.to_pixels(axis, value);
  return coordinates.to_world(axis, rounded_coordinate(value));
}

}  // namespace qb
