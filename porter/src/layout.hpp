// How a program's jumps map onto C++: which GOSUBs become functions, and what machinery the rest needs.
#pragma once

#include <vector>

#include "syntax.hpp"

namespace retrace::porter {

/// Consecutive statements of a body.
struct Piece {
  int first = 0;
  int end = 0;
  const Label* falls_into = nullptr;  // a function that its last statement runs on into
  bool falls_off_end = false;         // of the module
};

/// The statements that make one C++ function.
struct Routine {
  const Label* entry = nullptr;  // null for a body's own function
  bool is_handler = false;       // of ON ERROR
  std::vector<Piece> pieces{};
};

struct Layout {
  Routine main;
  std::vector<Routine> subroutines;
  bool needs_runner = false;  // MODULE(), for labels, handlers or RUN
  bool numbered = false;      // the guards report their line numbers, for ERL
  bool clears = false;        // by CLEAR or RUN
};

/// Also marks the labels and blocks of every body.
Layout lay_out(Program& program);

}  // namespace retrace::porter
