// Everything that is decided about a program before any of it is written.
#pragma once

#include <retrace/porter/port.hpp>

#include "plan/block_states.hpp"
#include "plan/effects.hpp"
#include "plan/guards.hpp"
#include "plan/layout.hpp"
#include "plan/names.hpp"
#include "plan/ordering.hpp"
#include "plan/parameters.hpp"
#include "plan/unpaid.hpp"

namespace retrace::porter {

/// Each part is made from those above it.
struct Plan {
  const Program& program;
  Options options;
  Layout layout = lay_out(program);
  Marks<Statement> trapped = find_trapped(program, layout);
  Effects effects = trace_effects(program);
  Marks<Symbol> aliased = find_aliased(*this);
  Ordering ordering = order_operands(*this);
  Parameters parameters = plan_parameters(*this);
  BlockStates blocks = find_block_states(*this);
  Marks<Statement> unpaid = find_unpaid(*this);
  Names names = choose_names(*this);

  /// Whether it would show which of two errors comes first, and what has been done by then.
  bool is_strict(const Statement& statement) const { return options.with_lines || trapped(statement); }
  /// Whether an error in it must be caught right there, by a TRY.
  bool is_guarded(const Statement& statement) const {
    return program.recovers_in_place() && trapped(statement);
  }
};

}  // namespace retrace::porter
