// What each procedure reads and changes, by itself or through those that it calls.
#pragma once

#include <bitset>

#include "plan/marks.hpp"

namespace retrace::porter {

struct Effects {
  Marks<Symbol> used, written;
  Marks<Symbol> used_by_procedure, written_by_procedure;  // of those that outlive a call
  Marks<Procedure> reads_machine, changes_machine;        // the screen, files, RND...
  Marks<Procedure> writes_shared;                         // variables that outlive the call

  /// Which of those each procedure writes. In a huge program several share a bit, which is only cautious.
  using Variables = std::bitset<1024>;
  std::unordered_map<const Symbol*, std::size_t> bit_of;
  std::unordered_map<const Procedure*, Variables> writes;

  /// By the variable's own name, and not through a parameter.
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
