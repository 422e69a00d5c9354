// LINE.
#include "graphics/line.hpp"

#include <cstdlib>

#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "graphics/clipping.hpp"

namespace qb {
namespace detail {
namespace {

/// How far a line has gone along its shorter axis, with 32 bits of fraction. That is exact on any screen,
/// and unlike Bresenham's error it is known for each pixel at once.
struct Drift {
  static constexpr std::int64_t one = std::int64_t{1} << 32;

  /// QBasic steps sideways a quarter of a pixel sooner than the nearest pixel would have it.
  Drift(int from, int to, int length) {
    const std::int64_t slope = (std::abs(to - from) * one + length - 1) / std::max(length, 1);
    step = to < from ? -slope : slope;
    start = from * one + (to < from ? one / 4 - 1 : 3 * one / 4);
  }

  std::int64_t start, step;
};

/// Draws the pixels whose number, from 0 at `from`, `is_drawn` accepts. `from` is the left end.
template <class L, class IsDrawn>
void plot_line(const Surface::Rows rows, const Brush<L> brush, Pixel from, Pixel to, IsDrawn is_drawn) {
  const int across = to.x - from.x, down = std::abs(to.y - from.y);
  if (across <= down) {
    const Drift x(from.x, to.x, down);
    const Nib<L> nib(brush);
    const int direction = to.y < from.y ? -1 : 1;
    std::int64_t at = x.start;
    for (std::ptrdiff_t i = 0, y = from.y; i <= down; ++i, y += direction, at += x.step) {
      if (is_drawn(i)) nib.plot(rows[y], at >> 32);
    }
    return;
  }
  // One pass for each place in a cell: the mask stays the same, and no store waits for the one before.
  const Drift y(from.y, to.y, across);
  for (int pass = 0; pass < L::pixels; ++pass) {
    const auto mask = L::only(from.x + pass);
    const int first = L::column(from.x + pass), end = first + (across - pass + L::pixels) / L::pixels;
    std::int64_t at = y.start + pass * y.step;
    for (int column = first; column < end; ++column, at += L::pixels * y.step) {
      if (is_drawn(pass + (column - first) * L::pixels)) brush.apply(L::at(rows[at >> 32], column), mask);
    }
  }
}

Cost cost_of_line(const screen_cost::Drawing& costs, Pixel from, Pixel to, Style style) {
  const int across = to.x - from.x, down = std::abs(to.y - from.y);
  if (down == 0 && across > 0 && style == solid_style) return costs.segment + costs.level_segment;
  if (across == 0) return costs.segment + costs.upright_pixel * (down + 1);
  const int masks = across > down ? down + (across - down) / 8 : across;
  return costs.segment + costs.slanted_pixel * std::max(across, down) + costs.new_mask * masks;
}

}  // namespace

template <class L>
Style draw_line(const Screen& screen, Brush<L> brush, Pixel from, Pixel to, Style style) {
  if (!clip_line(screen.coordinates.clip(), from, to)) return style;
  if (to.x < from.x) std::swap(from, to);
  const Surface& surface = screen.surface;
  screen.write_path.after_stroke();
  surface.catch_up();
  if (style != solid_style) {
    plot_line(surface.rows(), brush, from, to, [style](auto i) { return (style << (i & 15) & 0x8000) != 0; });
  } else if (from.y == to.y) {
    brush.span(surface.row(from.y), from.x, to.x);
  } else {
    plot_line(surface.rows(), brush, from, to, [](auto) { return true; });
  }
  surface.spend(cost_of_line(screen_cost::of(L::format), from, to, style));
  return std::rotl(style, std::max(to.x - from.x, std::abs(to.y - from.y)) + 1);
}

template Style draw_line(const Screen&, Brush<Planar>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<OneBit>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<TwoBit>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<EightBit>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<Monochrome>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<OnBus>, Pixel, Pixel, Style);

// The order of the sides shows in a style, which runs on from one to the next.
void draw_box(const Screen& screen, int colour, Pixel from, Pixel to, Style style) {
  with_layout(screen.format(), [&]<class L>(L) {
    const auto draw_side = [&](Pixel start, Pixel end) {
      style = draw_line(screen, brush_for<L>(screen, L::solid(colour)), start, end, style);
    };
    draw_side({from.x, to.y}, to);
    draw_side(from, {to.x, from.y});
    draw_side({to.x, from.y}, to);
    draw_side(from, {from.x, to.y});
  });
}

void fill_box(const Screen& screen, int colour, const Rectangle& box) {
  const Rectangle& clip = screen.coordinates.clip();
  Rectangle area = box.clipped_to(clip);
  // QBasic does not notice that a box is wholly left of the screen or above it, and squeezes it onto the
  // edge.
  if (box.right < 0)
    area = Rectangle::between(clip.nearest({box.left, box.top}), clip.nearest({box.right, box.bottom}));
  if (box.bottom < 0) area.bottom = clip.top;
  if (area.empty()) return;
  with_layout(screen.format(), [&]<class L>(L) {
    const screen_cost::Drawing& costs = screen_cost::of(L::format);
    const int cells = L::column(area.right) - L::column(area.left);
    const Cost each_row = cells == 0 ? costs.narrow_box_row : costs.box_row + costs.box_cell * cells;
    Brush<L> brush = take_brush<L>(screen, colour);
    screen.surface.spend({costs.segment.cycles});
    for (int y = area.top; y <= area.bottom; ++y) {
      brush.span(screen.surface.row(y), area.left, area.right);
      brush = Brush<L>::copying(L::solid(colour));
      screen.surface.spend(each_row);
    }
  });
}

}  // namespace detail

void LINE(const Point& from, const Point& to, Optional colour, Shape shape, Optional style) {
  detail::graphics_screen().coordinates.move_pen(from);
  retrace::charge(detail::screen_cost::line_start);
  LINE(_, to, colour, shape, style);
}

void LINE(Omitted, const Point& to, Optional colour, Shape shape, Optional style) {
  using namespace detail;
  Screen& screen = graphics_screen();
  const Pixel start = screen.coordinates.pen();
  const Pixel end = screen.coordinates.move_pen(to);
  const auto pattern = static_cast<Style>(style.integer_or(-1));
  const int ink = choose_colour(screen, colour);
  if (shape.kind == Shape::filled_box) {
    fill_box(screen, ink, Rectangle::between(start, end));
  } else if (shape.kind == Shape::box) {
    draw_box(screen, ink, start, end, pattern);
  } else {
    with_layout(screen.format(), [&]<class L>(L) {
      draw_line(screen, brush_for<L>(screen, L::solid(ink)), start, end, pattern);
    });
  }
  retrace::statement(screen_cost::line);
}

}  // namespace qb
