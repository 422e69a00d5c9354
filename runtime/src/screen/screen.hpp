// What a program knows of its screen: the mode, the pages, the colours and the coordinates.
#pragma once

#include <retrace/basic/error.hpp>
#include <string_view>

#include "core/runtime.hpp"
#include "graphics/coordinates.hpp"
#include "graphics/turtle.hpp"
#include "screen/mode.hpp"
#include "screen/palette.hpp"
#include "screen/surface.hpp"
#include "screen/write_path.hpp"

namespace qb::detail {

class Screen {
 public:
  Screen();

  const Mode& mode() const { return mode_; }
  /// How to draw just now: the mode's format, unless the program has unchained SCREEN 13 or moved its
  /// segment.
  Format format() const {
    const bool is_plain =
        mode_.format != Format::eight_bit || (registers_.sequencer.chain_4() && segment == graphics_segment);
    return is_plain ? mode_.format : Format::on_bus;
  }
  /// Changes an EGA for a VGA if the Machine may, and keeps the picture.
  bool fit_vga();
  /// Clears all pages, and resets the viewport and the pen. The palette is then the BIOS's, and the colours
  /// of COLOR stay.
  void set_mode(const Mode& mode);
  /// Ends VIEW and WINDOW, and resets the pen and DRAW, as a new mode and CLEAR do.
  void reset_drawing();

  int active_page() const { return active_page_; }
  int visible_page() const { return visible_page_; }
  void set_pages(int active, int visible);

  /// The colour of text, and the default of the drawing statements.
  int foreground() const { return foreground_; }
  int background() const { return background_; }
  /// The foreground and background as the attribute byte of a cell in SCREEN 0.
  std::uint8_t attribute() const {
    return static_cast<std::uint8_t>((foreground_ & 15) | (background_ & 7) << 4 | (foreground_ & 16) << 3);
  }
  void set_colours(int foreground, int background);
  void reset_colours();

  /// Only the low byte of a colour counts, and one that the mode lacks is its brightest.
  int drawable(int colour) const { return std::min(colour & 0xFF, mode_.colours - 1); }

  /// Resets the pen and DRAW's settings, as CLS and VIEW do.
  void start_afresh();

  // Text in the graphics modes. Rows and columns count from 0, and must be on the screen. These take time.
  void draw_glyphs(int row, int column, std::string_view glyphs);
  /// Moves rows top + 1 to bottom up by one, and blanks the last.
  void scroll_up(int top, int bottom);
  void clear_rows(int top, int bottom);
  /// XORs a cell with the foreground.
  void invert_cell(int row, int column);
  /// The first glyph whose dots are the cell's pixels of any colour but 0; 0 if there is none.
  int glyph_at(int row, int column) const;

  /// The card's registers, which a program may have changed by OUT.
  const retrace::Registers& registers() const { return registers_; }

  static constexpr std::uint16_t graphics_segment = 0xA000, cga_segment = 0xB800;

  /// Where the drawing statements draw. A program can POKE another in, which counts in SCREEN 13.
  std::uint16_t segment = graphics_segment;
  Surface surface;
  Palette palette;
  WritePath write_path;
  Coordinates coordinates;
  Turtle turtle;
  /// SCREEN's second argument. It does nothing to an EGA's picture, but changing it sets the mode anew.
  bool colour_switch = true;

 private:
  const retrace::Registers& registers_;
  Mode mode_;
  int active_page_ = 0;
  int visible_page_ = 0;
  int foreground_ = 7;
  int background_ = 0;
};

/// What RUN does: goes back to page 0 of 80 x 25 text, in grey. If that is the mode already, the text and the
/// cursor stay.
void return_to_text();

}  // namespace qb::detail
