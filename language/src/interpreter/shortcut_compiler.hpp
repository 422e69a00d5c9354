// Compiles the statements that can have a Shortcut.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// Null unless it is an assignment, or the test of an IF or a loop, and all plain arithmetic.
std::unique_ptr<Shortcut> compile_shortcut(const Context& context, const Statement& statement);

}  // namespace retrace::interpreter
