// The teletype behind PRINT, in every mode. Rows and columns count from 0.
#pragma once

#include <array>

#include "console/transcript.hpp"
#include "print/output.hpp"

namespace qb::detail {

class Console final : public Output {
 public:
  Console();

  // SCREEN, WIDTH and CLS call these, once they have done their own work.
  void mode_changed();
  /// The active or the visible page changed. The arguments are active pages, and may be equal.
  void page_changed(int old_page, int new_page);
  /// Puts the cursor at the top of the text viewport.
  void home();
  void clear_text_viewport();
  /// Blanks the bottom row, or shows the function keys there after KEY ON. CLS does, but not CLS 2.
  void refresh_key_line();

  int column() const override { return cursor_.column; }
  int width() const override;
  /// Obeys control characters, wraps and scrolls.
  void write(std::string_view text) override;
  void end_line() override;
  /// Moves the card's cursor to where the next character goes.
  void finish() override;

  // For the line editor, which reports only the finished line to the hosts.
  /// Shows control characters too, and wraps as soon as a row is full.
  void echo(std::string_view glyphs);
  void step_back(int cells);
  void report_typed(std::string_view line);

  // SHELL's text is written by DOS, at the BIOS's cursor.
  void hand_cursor_to_dos();
  /// If the cursor has ended up below the text viewport, a new line follows, which may scroll the viewport.
  void take_cursor_from_dos();

  Cell cursor() const { return cursor_; }
  /// Where the next character goes, scrolling aside.
  Cell next_cell() const;
  bool may_locate_on(int row) const;
  void locate(Cell cell);
  void set_viewport(int top, int bottom);

  bool shows_keys() const { return shows_keys_; }
  void show_keys(bool on);

 private:
  void reset_viewport();
  void obey(char control);
  void put_glyphs(std::string_view glyphs);
  void print_glyphs(std::string_view glyphs);
  void next_row();
  void move_vertically(int rows);
  void move_right();
  void move_left();

  Cell cursor_;
  std::array<Cell, 8> page_cursors_{};
  int top_ = 0;
  int bottom_ = 0;
  bool shows_keys_ = false;
  Transcript transcript_;
};

}  // namespace qb::detail
