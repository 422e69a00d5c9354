// Finds what each name means and checks all types, so that no C++ compiler has anything left to refuse.
#pragma once

#include "syntax.hpp"

namespace retrace::porter {

void analyse(Program& program, Sources& sources);

/// For a program without errors: finds what each procedure reads and changes, how its arguments must be
/// passed, and which operands C++ must be made to evaluate in QBasic's order.
void trace_effects(Program& program);

}  // namespace retrace::porter
