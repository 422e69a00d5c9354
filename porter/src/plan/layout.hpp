// How a program's jumps map onto C++: which GOSUBs become functions, and what machinery the rest needs.
#pragma once

#include <vector>

#include "plan/marks.hpp"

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
  std::vector<Piece> pieces{};
};

struct Layout {
  Routine main;
  std::vector<Routine> subroutines;
  Marks<Label> is_function;
  bool has_entries = false;   // the module opens with a switch, for labels that cannot be functions
  bool needs_runner = false;  // MODULE(), for those labels, handlers or RUN
  bool clears = false;        // by CLEAR or RUN

  /// Through its body's opening switch.
  bool is_entered(const Label& label) const { return label.is_entry() && !is_function(label); }
};

Layout lay_out(const Program& program);

inline bool is_goto(const Statement& statement) {
  return statement.kind == Statement::Goto || statement.kind == Statement::OnGoto;
}

}  // namespace retrace::porter
