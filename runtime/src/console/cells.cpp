#include "console/cells.hpp"

#include "console/costs.hpp"
#include "core/state.hpp"
#include "screen/screen.hpp"

namespace qb::detail::cells {
namespace {

// In text mode a word of video memory holds a character, its attribute, and two planes of fonts.
constexpr std::uint32_t font_planes = 0xFFFF0000;

bool in_text_mode() { return screen().mode().is_text(); }

std::uint32_t* word_of(Cell cell) {
  return screen().surface.page(screen().active_page()) + cell.row * columns() + cell.column;
}

std::uint32_t* word_to_change(Cell cell) {
  screen().surface.catch_up();
  return word_of(cell);
}

void store(std::uint32_t& word, std::uint32_t cell) { word = (word & font_planes) | (cell & ~font_planes); }

void spend_on_cells(int accesses) {
  retrace::spend(accesses * text_cost::moved_cell, accesses * text_cost::cell_bus_ns);
}

void draw_text(Cell first, std::string_view glyphs, bool highlighted) {
  std::uint32_t attribute = screen().attribute();
  if (highlighted) attribute = (attribute & 0x70) == 0 ? 0x70 : 0x07;
  std::uint32_t* word = word_to_change(first);
  for (const char glyph : glyphs) store(*word++, attribute << 8 | static_cast<std::uint8_t>(glyph));
  spend_on_cells(static_cast<int>(glyphs.size()));
}

void scroll_text_up(int top, int bottom) {
  const int count = (bottom - top) * columns();
  std::uint32_t* const to = word_to_change({top, 0});
  const std::uint32_t* const from = to + columns();
  for (int i = 0; i < count; ++i) store(to[i], from[i]);
  clear(bottom, bottom);
  spend_on_cells(2 * count);
}

void clear_text(int top, int bottom) {
  const int count = (bottom - top + 1) * columns();
  const std::uint32_t blank = screen().attribute() << 8 | ' ';
  std::uint32_t* word = word_to_change({top, 0});
  for (int i = 0; i < count; ++i) store(*word++, blank);
  spend_on_cells(count);
}

}  // namespace

int columns() { return screen().mode().columns; }
int rows() { return screen().mode().rows; }

// PRINT and INPUT move the clock before they write. So the observers are told of the drawing here, or they
// would attribute it to the next statement.

void draw(Cell first, std::string_view glyphs, bool highlighted) {
  in_text_mode() ? draw_text(first, glyphs, highlighted)
                 : screen().draw_glyphs(first.row, first.column, glyphs);
  observers().tell_of_drawing(glyphs);
}

void scroll_up(int top, int bottom) {
  in_text_mode() ? scroll_text_up(top, bottom) : screen().scroll_up(top, bottom);
  observers().tell_of_drawing();
}

void clear(int top, int bottom) {
  in_text_mode() ? clear_text(top, bottom) : screen().clear_rows(top, bottom);
  observers().tell_of_drawing();
}

std::uint8_t character_at(Cell cell) {
  const int glyph =
      in_text_mode() ? retrace::plane_of(*word_of(cell), 0) : screen().glyph_at(cell.row, cell.column);
  return glyph == 0 ? ' ' : static_cast<std::uint8_t>(glyph);
}

std::uint8_t attribute_at(Cell cell) { return in_text_mode() ? retrace::plane_of(*word_of(cell), 1) : 0; }

}  // namespace qb::detail::cells
