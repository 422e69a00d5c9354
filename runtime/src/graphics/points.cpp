// PSET, PRESET and POINT.
#include "core/state.hpp"
#include "graphics/brushes.hpp"

namespace qb {
namespace {

using namespace detail;

template <class L>
inline void plot(const Screen& screen, Pixel pixel, Brush<L> brush) {
  constexpr Cost cost = screen_cost::of(L::format).pset;
  std::uint32_t* row = screen.surface.row(pixel.y);
  screen.surface.catch_up(row, screen.surface.row_words());
  brush.plot(row, pixel.x);
  retrace::spend(cost.cycles, cost.bus_ns);
}

[[gnu::noinline]] void set_any_point(const Point& point, Optional colour) {
  Screen& screen = graphics_screen();
  const int ink = screen.drawable(colour.integer_or(screen.foreground()));
  const Pixel pixel = screen.coordinates.move_pen(point);
  screen.turtle.colour = ink;
  if (screen.coordinates.clip().contains(pixel)) {
    with_layout(screen.format(),
                [&]<class L>(L) { plot(screen, pixel, brush_for<L>(screen, L::solid(ink))); });
    screen.write_path.after_pset();
  }
  retrace::statement(screen_cost::pset);
}

/// Programs call PSET for every pixel of a picture, so the usual case has a fast path.
template <class L>
inline void set_plain_point(Screen& screen, const Point& point, int colour) {
  const Pixel pixel = screen.coordinates.move_pen(point);
  screen.turtle.colour = colour;
  if (screen.coordinates.clip().contains(pixel)) [[likely]] {
    plot(screen, pixel, Brush<L>::copying(L::solid(colour)));
  }
  retrace::statement(screen_cost::pset);
}

}  // namespace

[[gnu::flatten]] void PSET(const Point& point, Optional colour) {
  Screen& screen = detail::screen();
  if (colour && colour->is_whole() && screen.coordinates.is_plain(point)) [[likely]] {
    const auto ink = static_cast<unsigned>(colour->to_long());
    const Format format = screen.format();
    if (format == Format::planar && ink < 16 && screen.write_path.is_standard()) [[likely]] {
      return set_plain_point<Planar>(screen, point, static_cast<int>(ink));
    }
    if (format == Format::eight_bit && ink < 256)
      return set_plain_point<EightBit>(screen, point, static_cast<int>(ink));
  }
  set_any_point(point, colour);
}

void PRESET(const Point& point, Optional colour) { PSET(point, colour ? colour : Optional(0)); }

Integer POINT(Number x, Number y) {
  const Screen& screen = graphics_screen();
  const Pixel pixel = screen.coordinates.pixel_at(x, y);
  return with_layout(screen.format(), [&]<class L>(L) {
    constexpr Cost cost = screen_cost::of(L::format).point;
    if constexpr (cost.bus_ns != 0) {
      retrace::charge(cost.cycles, cost.bus_ns);
    } else {
      retrace::charge(cost.cycles);
    }
    if (!screen.coordinates.clip().contains(pixel)) return -1;
    if constexpr (L::format == Format::planar) screen.write_path.after_reading(0);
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
