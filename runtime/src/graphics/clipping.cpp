// The rules for ends that lie far off the screen were fitted to random lines. The recorded suite `far-lines`
// checks them on other lines.
#include "graphics/clipping.hpp"

#include <bit>
#include <cstdlib>
#include <retrace/basic/error.hpp>
#include <utility>

#include "screen/costs.hpp"

namespace qb::detail {
namespace {

enum Side { left = 1, right = 2, above = 4, beneath = 8 };

int sides_beyond(const Rectangle& clip, Pixel p) {
  return (p.x < clip.left ? left : 0) | (p.x > clip.right ? right : 0) | (p.y < clip.top ? above : 0) |
         (p.y > clip.bottom ? beneath : 0);
}

/// start + distance * rise / run, a half going away from zero. The three differences and the result wrap at
/// 16 bits, which is why a line more than 32,767 pixels tall usually vanishes.
int interpolated(int start, int distance, int rise, int run) {
  const auto size_of = [](int difference) {
    return static_cast<std::uint32_t>(std::abs(wrapped(difference)));
  };
  const std::uint32_t a = size_of(distance), b = size_of(rise), c = size_of(run);
  // Only the slope's fraction can overflow: when its product is 16,384 times the run's highest bit, or more.
  if (a * (b % c) >= std::bit_floor(c) << 14) raise(error::overflow);
  const auto size = static_cast<int>((2 * a * b + c) / (2 * c));
  const bool is_forwards = (wrapped(distance) * wrapped(rise) < 0) == (wrapped(run) < 0);
  return wrapped(is_forwards ? start + size : start - size);
}

/// Moves `end` along the line to an edge that it lies beyond. The left and right edges come first.
void pull_in(const Rectangle& clip, Pixel& end, Pixel other) {
  const int sides = sides_beyond(clip, end);
  if ((sides & (left | right)) != 0) {
    const int x = (sides & left) != 0 ? clip.left : clip.right;
    end = {x, interpolated(end.y, x - end.x, other.y - end.y, other.x - end.x)};
  } else {
    const int y = (sides & above) != 0 ? clip.top : clip.bottom;
    end = {interpolated(end.x, y - end.y, other.x - end.x, other.y - end.y), y};
  }
}

}  // namespace

bool cut_line(const Rectangle& clip, Pixel& from, Pixel& to) {
  // With wrapped numbers, the cuts can repeat without end. QBasic then hangs; here the line is dropped.
  constexpr int most_cuts = 1000;
  for (int cuts = 0; cuts < most_cuts; ++cuts) {
    const int from_sides = sides_beyond(clip, from), to_sides = sides_beyond(clip, to);
    if ((from_sides | to_sides) == 0) return true;
    if ((from_sides & to_sides) != 0) return false;
    // The ends stay swapped, which shows in the style of a vertical line.
    if (from_sides == 0) std::swap(from, to);
    pull_in(clip, from, to);
    retrace::charge(screen_cost::line_clip);
  }
  return false;
}

}  // namespace qb::detail
