// One sprite, and the three ways to make one.
#pragma once

#include <retrace/basic/array.hpp>
#include <vector>

#include "screen/geometry.hpp"
#include "screen/mode.hpp"

namespace qb::detail {

struct Sprite {
  static constexpr std::int16_t transparent = -1;

  // Each raises error 5 if it is not given what SpriteTable describes.
  static Sprite from_pattern(Text bytes, int ink);
  static Sprite from_art(Text rows, int ink);
  static Sprite from_image(Bytes image, Format format);

  Rectangle area_at(Pixel corner) const {
    return {corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
  }

  int width = 0;
  int height = 0;
  std::vector<std::int16_t> colours{};  // row by row
};

}  // namespace qb::detail
