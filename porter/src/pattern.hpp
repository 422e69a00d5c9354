// Parsing the built-in statements.
#pragma once

#include "cursor.hpp"

namespace retrace::porter {

/// Parses a statement of builtins.hpp, or PRINT, LPRINT, WRITE, INPUT or OPEN, from its keyword on.
void parse_builtin(Cursor& in, Statement& statement);

}  // namespace retrace::porter
