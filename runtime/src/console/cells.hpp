// The active page as a grid of characters, whether the card holds them as text or as pixels.
// Each function takes its time on the clock.
#pragma once

#include <cstdint>
#include <string_view>

namespace qb::detail {

struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

namespace cells {

int columns();
int rows();

/// The glyphs must fit the row. In text mode, `highlighted` ones stand out in black and white.
void draw(Cell first, std::string_view glyphs, bool highlighted = false);
void scroll_up(int top, int bottom);
void clear(int top, int bottom);

/// A NUL, or pixels that are no character, read as a space.
std::uint8_t character_at(Cell cell);
/// 0 in graphics modes.
std::uint8_t attribute_at(Cell cell);

}  // namespace cells
}  // namespace qb::detail
