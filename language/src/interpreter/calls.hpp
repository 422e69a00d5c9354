// Calls of SUBs, FUNCTIONs and DEF FNs.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

Compiled compile_call(const Context& context, const Expr& expr);

/// The body of a DEF FN of one line, which is no statement and so takes no time of its own.
Action compile_one_line_function(const Context& context, const Procedure& function);

/// Gives a new variable its value, which takes no time and no string space.
Closure<void, void*> compile_initialiser(const Context& context, const Expr& value, Type::Kind kind);

}  // namespace retrace::interpreter
