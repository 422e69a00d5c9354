// Where errors can arise, and where a handler may be waiting for them.
#pragma once

#include "plan/layout.hpp"

namespace retrace::porter {

/// The statements that can run while a handler is armed.
Marks<Statement> find_trapped(const Program& program, const Layout& layout);

enum Errors : unsigned { overflow_error = 1, subscript_error = 2, division_error = 4, any_error = 15 };

/// Those of the operation itself and of converting its result, not those of its parts.
unsigned errors_of(const Expr& expr);

inline bool can_fail(const Expr& expr) { return any_part(expr, errors_of); }
/// For one that is no part of a block.
bool statement_can_fail(const Statement& statement);

}  // namespace retrace::porter
