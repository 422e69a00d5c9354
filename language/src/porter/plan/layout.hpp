// How a program's jumps map onto C++: which GOSUBs become functions, and what machinery the rest needs.
#pragma once

#include <vector>

#include "porter/plan/marks.hpp"

namespace retrace::porter {

/// Consecutive statements of a body.
struct Piece {
  int first = 0;
  int end = 0;
  const Label* falls_into = nullptr;  // the subroutine that its last statement falls through to
  bool falls_off_end = false;         // its last statement is the module's last
};

/// The statements that make one C++ function.
struct Routine {
  const Label* entry = nullptr;  // null for a body's own function
  std::vector<Piece> pieces{};
};

struct RoutineLayout {
  Routine main;
  std::vector<Routine> subroutines;
  Marks<Label> is_function;
  bool has_entries = false;  // the module opens with a switch, for labels that cannot be functions
  /// The module must run inside MODULE(), for those labels, for handlers or for RUN.
  bool needs_module_call = false;
  bool clears = false;  // the program uses CLEAR or RUN

  /// Whether the label is reached through the switch that opens its body.
  bool is_entered(const Label& label) const { return label.is_entry() && !is_function(label); }
};

RoutineLayout lay_out(const Program& program);

inline bool is_goto(const Statement& statement) {
  return statement.kind == Statement::Goto || statement.kind == Statement::OnGoto;
}

}  // namespace retrace::porter
