// Which statements need a TRY around them, in a program that resumes in place.
#pragma once

#include "layout.hpp"

namespace retrace::porter {

/// Marks the statements that can run while a handler is armed.
void mark_guards(Program& program, const Layout& layout);

/// Whether evaluating it can raise a BASIC error.
bool can_fail(const Expr& expr);
bool loop_can_fail(const Statement& loop);

}  // namespace retrace::porter
