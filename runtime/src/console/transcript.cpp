#include "console/transcript.hpp"

#include <string>

#include "core/runtime.hpp"

namespace qb::detail {

void Transcript::move_to(Cell cell) {
  if (!line_open_ || cell == next_) return;
  if (cell.row == next_.row && cell.column > next_.column) {
    add(std::string(cell.column - next_.column, ' '), cell);
  } else {
    end_line();
  }
}

void Transcript::add(std::string_view glyphs, Cell next) {
  observers().print(glyphs);
  next_ = next;
  line_open_ = true;
}

void Transcript::end_line() {
  observers().print("\n");
  line_open_ = false;
}

}  // namespace qb::detail
