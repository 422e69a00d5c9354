#include "console/line_editor.hpp"

#include <algorithm>
#include <retrace/basic/sound.hpp>

#include "console/caret.hpp"
#include "console/console.hpp"
#include "console/keys.hpp"
#include "core/state.hpp"
#include "screen/screen.hpp"

namespace qb::detail {
namespace {

constexpr int longest_line = 255;

constexpr int control(char letter) { return letter - '@'; }

// Each editing key has a control character with the same effect. That character's code stands for both here.
enum Command : int {
  word_left = control('B'),
  erase_to_end = control('E'),
  word_right = control('F'),
  bell = control('G'),
  backspace = control('H'),
  tab = control('I'),
  line_feed = control('J'),
  to_start = control('K'),
  form_feed = control('L'),
  enter = control('M'),
  to_end = control('N'),
  toggle_insert = control('R'),
  toggle_key_line = control('T'),
  erase_line = control('U'),
  escape = control('['),
  right = control('\\'),
  left = control(']'),
  up = control('^'),
  down = control('_'),
  erase_character = 256,
  nothing,
};

int command_for(retrace::Keystroke key) {
  enum { control_left = 115, control_right, control_end };
  if (key.character != 0) return key.character;
  switch (key.code) {
    case retrace::scan::home: return to_start;
    case retrace::scan::end: return to_end;
    case retrace::scan::left: return left;
    case retrace::scan::right: return right;
    case retrace::scan::insert: return toggle_insert;
    case retrace::scan::del: return erase_character;
    case control_left: return word_left;
    case control_right: return word_right;
    case control_end: return erase_to_end;
    default: return nothing;
  }
}

bool is_word_character(char c) { return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

class LineEditor {
 public:
  std::string run() {
    console().echo("");
    for (int command = next_command(); command != enter; command = next_command()) obey(command);
    console().report_typed(line_);
    return line_;
  }

 private:
  int size() const { return static_cast<int>(line_.size()); }

  int next_command() const {
    console().finish();
    caret().show_for_input(inserting_);
    invert_cursor_cell();
    const retrace::Keystroke key = wait_for_key();
    invert_cursor_cell();
    caret().restore();
    return command_for(key);
  }

  static void invert_cursor_cell() {
    if (!screen().mode().is_text()) screen().invert_cell(console().cursor().row, console().cursor().column);
  }

  void obey(int command) {
    switch (command) {
      case left: return jump_to(std::max(position_ - 1, 0));
      case right: return step_right();
      case word_left: return jump_to(previous_word());
      case word_right: return jump_to(next_word());
      case to_start: return jump_to(0);
      case to_end: return jump_to(size());
      case backspace: move_to(std::max(position_ - 1, 0)); return erase(1);
      case erase_character: return erase(1);
      case erase_to_end: return erase(size());
      case erase_line:
      case escape: jump_to(0); return erase(size());
      case tab: return type_tab();
      case toggle_insert: inserting_ = !inserting_; return;
      case toggle_key_line: return console().show_keys(!console().shows_keys());
      case bell: return BEEP();
      case line_feed:
      case form_feed:
      case up:
      case down:
      case nothing: return;
      default: return type(static_cast<char>(command));
    }
  }

  void move_to(int position) {
    if (position > position_) console().echo(std::string_view(line_).substr(position_, position - position_));
    for (; position_ > position; --position_) {
      console().step_back(1);
      cells::draw(console().cursor(), std::string_view(line_).substr(position_ - 1, 1));
    }
    position_ = position;
  }

  void jump_to(int position) {
    inserting_ = false;
    move_to(position);
  }

  void step_right() {
    inserting_ = false;
    type(position_ < size() ? line_[position_] : ' ');
  }

  int previous_word() const {
    int position = position_;
    while (position > 0 && !is_word_character(line_[position - 1])) --position;
    while (position > 0 && is_word_character(line_[position - 1])) --position;
    return position;
  }

  int next_word() const {
    int position = position_;
    while (position < size() && is_word_character(line_[position])) ++position;
    while (position < size() && !is_word_character(line_[position])) ++position;
    return position;
  }

  void type(char character) {
    const bool grows = inserting_ || position_ == size();
    if (grows && size() == longest_line) return BEEP();
    line_.replace(position_, grows ? 0 : 1, 1, character);
    move_to(position_ + 1);
    if (grows) redraw_tail(0);
  }

  /// Tab stops count from the start of the line, not of the row.
  void type_tab() {
    for (int spaces = 8 - position_ % 8; spaces > 0; --spaces) type(' ');
  }

  void erase(int count) {
    const int before = size();
    line_.erase(position_, count);
    redraw_tail(before - size());
  }

  void redraw_tail(int blanks) const {
    const std::string tail = line_.substr(position_) + std::string(blanks, ' ');
    console().echo(tail);
    console().step_back(static_cast<int>(tail.size()));
  }

  std::string line_;
  int position_ = 0;
  bool inserting_ = false;
};

}  // namespace

std::string edit_line() { return LineEditor().run(); }

}  // namespace qb::detail
