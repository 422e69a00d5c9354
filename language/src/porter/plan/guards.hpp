// Where errors can arise, and where a handler may be waiting for them.
#pragma once

#include "porter/plan/layout.hpp"

namespace retrace::porter {

/// The statements that can run while a handler is armed.
Marks<Statement> find_trapped(const Program& program, const RoutineLayout& layout);

enum Errors : unsigned { overflow_error = 1, subscript_error = 2, division_error = 4, any_error = 15 };

/// The Errors that this operation and the conversion of its result can raise. Those of its operands do not
/// count.
unsigned errors_of(const Expr& expr);

inline bool can_fail(const Expr& expr) { return any_part(expr, errors_of); }
/// The statement must not open, continue or close a block.
bool statement_can_fail(const Statement& statement);

}  // namespace retrace::porter
