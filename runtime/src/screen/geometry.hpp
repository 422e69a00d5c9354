// Places on the screen, in pixels from its top left corner.
#pragma once

#include <algorithm>
#include <cstdint>

namespace qb::detail {

/// QBasic keeps coordinates in 16 bits, and lets them wrap: PSET (65546, 50) lights x = 10.
constexpr int wrapped(std::int64_t value) { return static_cast<std::int16_t>(value); }

struct Pixel {
  int x = 0, y = 0;

  bool operator==(const Pixel&) const = default;
};

/// All four edges belong to it.
struct Rectangle {
  int left = 0, top = 0, right = -1, bottom = -1;

  static constexpr Rectangle between(Pixel a, Pixel b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
  }

  constexpr int width() const { return right - left + 1; }
  constexpr int height() const { return bottom - top + 1; }
  constexpr bool empty() const { return left > right || top > bottom; }
  constexpr bool contains(Pixel p) const {
    // One comparison for each axis: what lies before the start wraps round to a large number.
    return static_cast<unsigned>(p.x - left) < static_cast<unsigned>(width()) &&
           static_cast<unsigned>(p.y - top) < static_cast<unsigned>(height());
  }
  constexpr bool contains(const Rectangle& other) const {
    return contains(Pixel{other.left, other.top}) && contains(Pixel{other.right, other.bottom});
  }
  constexpr Pixel nearest(Pixel p) const {
    return {std::clamp(p.x, left, right), std::clamp(p.y, top, bottom)};
  }
  constexpr Rectangle clipped_to(const Rectangle& clip) const {
    return {std::max(left, clip.left), std::max(top, clip.top), std::min(right, clip.right),
            std::min(bottom, clip.bottom)};
  }
};

}  // namespace qb::detail
