#include <algorithm>
#include <retrace/basic/console.hpp>

#include "console/caret.hpp"
#include "console/console.hpp"
#include "console/costs.hpp"
#include "console/keys.hpp"
#include "control/traps.hpp"
#include "core/state.hpp"

namespace qb {

using namespace detail;

namespace {

int checked(Number number, int lowest, int highest) {
  const int value = number.to_integer();
  require(value >= lowest && value <= highest);
  return value;
}

}  // namespace

void LOCATE(Optional row, Optional column, Optional visible, Optional first, Optional last) {
  constexpr int last_line = 31;
  retrace::statement(text_cost::locate);
  Cell cell = console().cursor();
  if (row) cell.row = checked(*row, 1, cells::rows()) - 1;
  if (column) cell.column = checked(*column, 1, cells::columns()) - 1;
  require(!row || console().may_locate_on(cell.row));
  require(first || !last);

  const bool shown = visible && checked(*visible, 0, 1) == 1;
  if (first) caret().set_shape({checked(*first, 0, last_line), checked(last ? *last : *first, 0, last_line)});
  if (visible) caret().set_visible(shown);
  if (visible || first) caret().restore();
  console().locate(cell);
}

Integer CSRLIN() {
  retrace::charge(text_cost::cursor_function);
  return console().next_cell().row + 1;
}

Integer POS(Number /*ignored*/) {
  retrace::charge(text_cost::cursor_function);
  return console().next_cell().column + 1;
}

Integer SCREEN_AT(Number row, Number column, Number colours) {
  retrace::charge(text_cost::screen_function);
  const Cell cell{checked(row, 1, cells::rows()) - 1, checked(column, 1, cells::columns()) - 1};
  const int value = colours.to_integer() != 0 ? cells::attribute_at(cell) : cells::character_at(cell);
  return value;
}

void VIEW_PRINT() { VIEW_PRINT(1, cells::rows()); }

void VIEW_PRINT(Number top, Number bottom) {
  retrace::statement(text_cost::locate);
  const int first = checked(top, 1, cells::rows());
  console().set_viewport(first - 1, checked(bottom, first, cells::rows()) - 1);
}

void KEY(Number key, Text text) {
  constexpr int last_trap_key = 25;
  constexpr int f11 = 30;
  retrace::statement(text_cost::item);
  const int number = checked(key, 1, f11 + 1);
  if (number > 10 && number < f11) {
    require(number >= 15 && text.size() == 2);
    if (number <= last_trap_key) state().traps.define_key(number, text[0], text[1]);
    return;
  }
  soft_keys().define(number < f11 ? number - 1 : number - f11 + 10, view_of(text));
  if (console().shows_keys()) console().refresh_key_line();
}

void KEY_ON() {
  retrace::statement(text_cost::print);
  console().show_keys(true);
}

void KEY_OFF() {
  retrace::statement(text_cost::print);
  console().show_keys(false);
}

void KEY_LIST() {
  retrace::statement(text_cost::print);
  for (int index = 0; index < SoftKeys::count; ++index) {
    std::string line = 'F' + std::to_string(index + 1);
    line.resize(4, ' ');
    line += soft_keys().text(index);
    std::ranges::replace(line, '\r', ' ');
    console().write(line);
    console().end_line();
  }
  console().finish();
}

}  // namespace qb
