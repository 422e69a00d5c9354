// GOSUB, handlers, traps and restarts. For these statements the API transfers control, not the interpreter.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

Action compile_jump(const Context& context, const Statement& statement);

}  // namespace retrace::interpreter
