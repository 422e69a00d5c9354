// LINE.
#include "graphics/line.hpp"

#include <cstdlib>

#include "graphics/brushes.hpp"

namespace qb {
namespace detail {
namespace {

enum Side { left = 1, right = 2, above = 4, beneath = 8 };

int sides_beyond(const Rectangle& clip, Pixel p) {
  return (p.x < clip.left ? left : 0) | (p.x > clip.right ? right : 0) | (p.y < clip.top ? above : 0) |
         (p.y > clip.bottom ? beneath : 0);
}

/// a * b / c, a half going away from zero.
int scaled(std::int64_t a, std::int64_t b, std::int64_t c) {
  const std::int64_t size = (2 * std::abs(a * b) + std::abs(c)) / (2 * std::abs(c));
  return static_cast<int>((a * b < 0) == (c < 0) ? size : -size);
}

/// Moves `end` along the line to an edge that it lies beyond: to a side, if it can.
void pull_in(const Rectangle& clip, Pixel& end, Pixel other) {
  const int sides = sides_beyond(clip, end);
  if ((sides & (left | right)) != 0) {
    const int x = (sides & left) != 0 ? clip.left : clip.right;
    end = {x, end.y + scaled(x - end.x, other.y - end.y, other.x - end.x)};
  } else {
    const int y = (sides & above) != 0 ? clip.top : clip.bottom;
    end = {end.x + scaled(y - end.y, other.x - end.x, other.y - end.y), y};
  }
}

/// Cohen and Sutherland's clipping. Each cut is rounded to a pixel and the line is drawn between the new
/// ends, so a clipped line is not a part of the whole one. False if nothing is left.
bool clip_line(const Rectangle& clip, Pixel& from, Pixel& to) {
  while (true) {
    const int from_sides = sides_beyond(clip, from), to_sides = sides_beyond(clip, to);
    if ((from_sides | to_sides) == 0) return true;
    if ((from_sides & to_sides) != 0) return false;
    if (from_sides == 0) std::swap(from, to);  // for good: it shows in the style of an upright line
    pull_in(clip, from, to);
    retrace::charge(screen_cost::line_clip);
  }
}

/// Bresenham's walk from the left end. QBasic's error starts at 4m - M where the textbook has 4m - 2M, so
/// its lines step sideways a quarter of a pixel early.
template <class Plot>
void walk(Pixel from, Pixel to, Plot plot) {
  const int across = to.x - from.x, down = std::abs(to.y - from.y);
  const int y_step = to.y < from.y ? -1 : 1;
  const int major = std::max(across, down), minor = std::min(across, down);
  int x = from.x, y = from.y;
  int error = 4 * minor - major;
  // `straight` is all ones or 0: the steps of a slanted line are too irregular for a branch.
  const auto next_is_straight = [&] {
    const int straight = error >> 31;
    error += 4 * minor - (4 * major & ~straight);
    return straight;
  };
  if (across > down) {
    for (; x <= to.x; ++x) {
      plot(x, y);
      y += y_step & ~next_is_straight();
    }
  } else {
    for (const int end = to.y + y_step; y != end; y += y_step) {
      plot(x, y);
      x += 1 + next_is_straight();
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
  if (style != solid_style) {
    walk(from, to, [&](int x, int y) {
      style = std::rotl(style, 1);
      if ((style & 1) != 0) brush.plot(surface.row(y), x);
    });
  } else if (from.y == to.y) {
    brush.span(surface.row(from.y), from.x, to.x);
  } else {
    walk(from, to, [brush, &surface](int x, int y) { brush.plot(surface.row(y), x); });
  }
  surface.spend(cost_of_line(screen_cost::of(L::format), from, to, style));
  return style;
}

template Style draw_line(const Screen&, Brush<Planar>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<OneBit>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<TwoBit>, Pixel, Pixel, Style);
template Style draw_line(const Screen&, Brush<EightBit>, Pixel, Pixel, Style);

// The order of the sides shows in a style, which runs on from one to the next.
void draw_box(const Screen& screen, int colour, Pixel from, Pixel to, Style style) {
  with_layout(screen.mode().format, [&]<class L>(L) {
    const Brush<L> brush = take_brush<L>(screen, colour);
    style = draw_line(screen, brush, {from.x, to.y}, to, style);
    style = draw_line(screen, brush, from, {to.x, from.y}, style);
    style = draw_line(screen, brush, {to.x, from.y}, to, style);
    draw_line(screen, brush, from, {from.x, to.y}, style);
  });
}

void fill_box(const Screen& screen, int colour, const Rectangle& box) {
  const Rectangle area = box.clipped_to(screen.coordinates.clip());
  if (area.empty()) return;
  with_layout(screen.mode().format, [&]<class L>(L) {
    const screen_cost::Drawing& costs = screen_cost::of(L::format);
    const Cost each_row =
        L::column(area.left) == L::column(area.right) ? costs.narrow_box_row : costs.box_row;
    const Brush<L> brush = take_brush<L>(screen, colour);
    screen.surface.spend({costs.segment.cycles});
    for (int y = area.top; y <= area.bottom; ++y) {
      brush.span(screen.surface.row(y), area.left, area.right);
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
    with_layout(screen.mode().format,
                [&]<class L>(L) { draw_line(screen, take_brush<L>(screen, ink), start, end, pattern); });
  }
  retrace::statement(screen_cost::line);
}

}  // namespace qb
