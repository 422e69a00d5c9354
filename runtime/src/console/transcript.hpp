// Turns text printed anywhere on the screen into lines for the Machine's hosts.
#pragma once

#include <string_view>

#include "console/cells.hpp"

namespace qb::detail {

class Transcript {
 public:
  /// Text is about to appear there. A jump along the row becomes spaces, any other a new line.
  void move_to(Cell cell);
  /// The text ends in front of `next`.
  void add(std::string_view glyphs, Cell next);
  void end_line();
  /// DOS has printed to the hosts meanwhile, and its text ends in front of `next`.
  void resume_at(Cell next) {
    next_ = next;
    line_open_ = next.column > 0;
  }
  /// What comes next starts a new line, wherever it appears.
  void forget_position() { next_ = {-1, 0}; }

 private:
  Cell next_;
  bool line_open_ = false;
};

}  // namespace qb::detail
