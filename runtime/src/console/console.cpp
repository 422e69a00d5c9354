#include "console/console.hpp"

#include <algorithm>
#include <retrace/basic/sound.hpp>

#include "console/caret.hpp"
#include "console/costs.hpp"
#include "console/keys.hpp"
#include "core/state.hpp"
#include "screen/screen.hpp"

namespace qb::detail {
namespace {

namespace character {
enum : char {
  bell = 7,
  tab = 9,
  line_feed = 10,
  go_home = 11,
  form_feed = 12,
  carriage_return = 13,
  right = 28,
  left = 29,
  up = 30,
  down = 31,
};
}  // namespace character

/// Backspace is not a control character here: PRINT shows its glyph.
bool is_control(char c) {
  using namespace character;
  return c == bell || (c >= tab && c <= carriage_return) || (c >= right && c <= down);
}

}  // namespace

Console::Console() { reset_viewport(); }

void Console::reset_viewport() {
  top_ = 0;
  bottom_ = cells::rows() - 2;
}

void Console::mode_changed() {
  reset_viewport();
  page_cursors_ = {};
  if (shows_keys_) refresh_key_line();
  caret().restore();
  home();
}

void Console::page_changed(int old_page, int new_page) {
  page_cursors_.at(old_page) = cursor_;
  cursor_ = page_cursors_.at(new_page);
  reset_viewport();
  finish();
}

void Console::home() {
  transcript_.forget_position();
  locate({top_, 0});
}

void Console::clear_text_viewport() {
  cells::clear(top_, bottom_);
  home();
}

void Console::refresh_key_line() {
  cells::clear(cells::rows() - 1, cells::rows() - 1);
  if (shows_keys_) soft_keys().draw_line();
}

void Console::show_keys(bool on) {
  if (!on && !shows_keys_) return;
  shows_keys_ = on;
  refresh_key_line();
}

int Console::width() const { return cells::columns(); }

void Console::write(std::string_view text) {
  while (!text.empty()) {
    const auto glyphs = static_cast<std::size_t>(std::ranges::find_if(text, is_control) - text.begin());
    if (glyphs > 0) {
      print_glyphs(text.substr(0, glyphs));
    } else {
      obey(text.front());
    }
    text.remove_prefix(std::max<std::size_t>(glyphs, 1));
  }
}

void Console::print_glyphs(std::string_view glyphs) {
  transcript_.move_to(cursor_);
  put_glyphs(glyphs);
  transcript_.add(glyphs, cursor_);
}

void Console::put_glyphs(std::string_view glyphs) {
  const int columns = cells::columns();
  while (!glyphs.empty()) {
    if (cursor_.column >= columns) next_row();
    const std::string_view part = glyphs.substr(0, columns - cursor_.column);
    const int count = static_cast<int>(part.size());
    cells::draw(cursor_, part);
    cursor_.column += count;
    glyphs.remove_prefix(part.size());
    retrace::spend(count * text_cost::character);
  }
}

void Console::obey(char control) {
  retrace::spend(text_cost::character);
  switch (control) {
    case character::bell: return BEEP();
    case character::tab: return print_glyphs(std::string_view("        ").substr(cursor_.column % 8));
    case character::go_home: return home();
    case character::form_feed: clear_text_viewport(); return refresh_key_line();
    case character::right: return move_right();
    case character::left: return move_left();
    case character::up: return move_vertically(-1);
    case character::down: return move_vertically(1);
    default: return end_line();
  }
}

void Console::end_line() {
  transcript_.end_line();
  next_row();
}

/// A new line scrolls the text viewport, even from the bottom row of the screen. Only SHELL can leave the
/// cursor between the viewport and that row, and the cursor then moves down.
void Console::next_row() {
  const bool scrolls = cursor_.row == bottom_ || cursor_.row >= cells::rows() - 1;
  cursor_ = {scrolls ? bottom_ : cursor_.row + 1, 0};
  if (scrolls) cells::scroll_up(top_, bottom_);
  retrace::spend(text_cost::new_line);
}

void Console::move_vertically(int rows) {
  if (cursor_.row <= bottom_) cursor_.row = std::clamp(cursor_.row + rows, top_, bottom_);
}

void Console::move_right() {
  if (cursor_.column + 1 < cells::columns()) {
    ++cursor_.column;
  } else if (cursor_.row < bottom_) {
    cursor_ = {cursor_.row + 1, 0};
  }
}

void Console::move_left() {
  if (cursor_.column > 0) {
    --cursor_.column;
  } else if (cursor_.row > top_ && cursor_.row <= bottom_) {
    cursor_ = {cursor_.row - 1, cells::columns() - 1};
  }
}

void Console::finish() {
  retrace::spend(text_cost::place_cursor);
  machine().video_bios().set_cursor_position(screen().active_page(), cursor_.row, cursor_.column);
}

void Console::echo(std::string_view glyphs) {
  put_glyphs(glyphs);
  if (cursor_.column >= cells::columns()) next_row();
}

void Console::step_back(int cells) {
  for (int i = 0; i < cells; ++i) move_left();
}

void Console::report_typed(std::string_view line) { transcript_.add(line, cursor_); }

void Console::hand_cursor_to_dos() {
  transcript_.move_to(cursor_);
  finish();
}

void Console::take_cursor_from_dos() {
  const int position = retrace::BiosData::cursor_positions + 2 * screen().active_page();
  const retrace::BiosData& data = machine().bios_data();
  cursor_ = {std::min<int>(data.byte(position + 1), cells::rows() - 1),
             std::min<int>(data.byte(position), cells::columns())};
  transcript_.resume_at(cursor_);
  if (cursor_.row > bottom_) next_row();
  finish();
}

Cell Console::next_cell() const {
  return cursor_.column < cells::columns() ? cursor_ : Cell{std::min(cursor_.row + 1, bottom_), 0};
}

bool Console::may_locate_on(int row) const {
  return (row >= top_ && row <= bottom_) || (row == cells::rows() - 1 && !shows_keys_);
}

void Console::locate(Cell cell) {
  cursor_ = cell;
  finish();
}

void Console::set_viewport(int top, int bottom) {
  top_ = top;
  bottom_ = bottom;
  home();
}

}  // namespace qb::detail
