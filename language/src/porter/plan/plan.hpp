// Everything that is decided about a program before any of it is written.
#pragma once

#include <retrace/language/port.hpp>

#include "porter/plan/block_states.hpp"
#include "porter/plan/effects.hpp"
#include "porter/plan/guards.hpp"
#include "porter/plan/layout.hpp"
#include "porter/plan/names.hpp"
#include "porter/plan/ordering.hpp"
#include "porter/plan/parameters.hpp"
#include "porter/plan/unpaid.hpp"

namespace retrace::porter {

/// Each member is computed from those above it.
struct Plan {
  const Program& program;
  Options options;
  RoutineLayout layout = lay_out(program);
  Marks<Statement> trapped = find_trapped(program, layout);
  Effects effects = trace_effects(program);
  Marks<Symbol> aliased = find_aliased(*this);
  Referents referents = find_referents(*this);
  Ordering ordering = order_operands(*this);
  Parameters parameters = plan_parameters(*this);
  BlockStates blocks = find_block_states(*this);
  Marks<Statement> unpaid = find_unpaid(*this);
  Names names = choose_names(*this);

  /// Whether the statement must keep QBasic's exact order, because it can be seen which of two errors comes
  /// first and what was done before it.
  bool is_strict(const Statement& statement) const { return options.with_lines || trapped(statement); }
  /// Whether an error in it must be caught right there, by a TRY.
  bool is_guarded(const Statement& statement) const {
    return program.recovers_in_place() && trapped(statement);
  }
};

}  // namespace retrace::porter
