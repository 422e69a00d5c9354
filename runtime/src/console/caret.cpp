#include "console/caret.hpp"

#include "core/state.hpp"
#include "screen/screen.hpp"

namespace qb::detail {
namespace {

constexpr int hidden = 0x20;

/// The lower half of a short cell goes to the bottom of a tall one. A guess at the BIOS's rule.
Caret::Shape stretched(Caret::Shape shape, int height) {
  if (height <= 8 || shape.last > 7 || shape.last < 4 || shape.first > shape.last) return shape;
  if (shape.first >= 6) return {height - 3, height - 2};
  return {shape.first * height / 8, (shape.last + 1) * height / 8 - 1};
}

}  // namespace

void Caret::send(Shape shape, bool visible) {
  const int flag = visible && screen().mode().is_text() ? 0 : hidden;
  const Shape lines = stretched(shape, screen().mode().cell_height);
  machine().video_bios().set_cursor_shape(lines.first | flag, lines.last);
  machine().bios_data().set_word(retrace::BiosData::cursor_shape, (shape.first | flag) << 8 | shape.last);
}

Caret& caret() { return state().caret; }

}  // namespace qb::detail
