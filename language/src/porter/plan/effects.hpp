// What each procedure reads and changes, by itself or through those that it calls.
#pragma once

#include <bitset>

#include "porter/plan/marks.hpp"

namespace retrace::porter {

struct Effects {
  Marks<Symbol> used, written;
  Marks<Symbol> used_by_procedure, written_by_procedure;  // only variables that outlive a call
  Marks<Procedure> reads_machine, changes_machine;        // the screen, files, RND...
  Marks<Procedure> writes_shared;  // the procedures that write to variables which outlive the call

  /// The long-lived variables that each procedure writes. In a huge program several variables share a bit,
  /// which only makes the port more cautious.
  using Variables = std::bitset<1024>;
  std::unordered_map<const Symbol*, std::size_t> bit_of;
  std::unordered_map<const Procedure*, Variables> writes;

  /// None if no procedure writes to the variable.
  Variables bits_of(const Symbol& variable) const;
  /// Whether the procedure may write to the variable by its own name. Writes through a parameter do not
  /// count.
  bool may_write(const Procedure& procedure, const Symbol& variable) const;
  bool writes_parameters(const Procedure& procedure) const;
  /// Whether it is a call that can change a variable of its caller.
  bool changes_variables(const Expr& call) const;
};

Effects trace_effects(const Program& program);

inline bool is_reference(const Symbol& symbol) {
  return symbol.role == Symbol::Parameter && symbol.owner->kind != Procedure::DefFn;
}

}  // namespace retrace::porter
