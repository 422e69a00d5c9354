// What each procedure reads and changes, by itself or through those that it calls.
#pragma once

#include "plan/marks.hpp"

namespace retrace::porter {

struct Effects {
  Marks<Symbol> used, written;
  Marks<Symbol> used_by_procedure, written_by_procedure;  // of those that outlive a call
  Marks<Procedure> reads_machine, changes_machine;        // the screen, files, RND...
  Marks<Procedure> writes_shared;                         // variables that outlive the call
};

Effects trace_effects(const Program& program);

inline bool is_reference(const Symbol& symbol) {
  return symbol.role == Symbol::Parameter && symbol.owner->kind != Procedure::DefFn;
}

}  // namespace retrace::porter
