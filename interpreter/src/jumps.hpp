// GOSUB, handlers, traps and restarts: the statements for which the API finds the way.
#pragma once

#include "image.hpp"

namespace retrace::interpreter {

Action compile_jump(const Context& context, const Statement& statement);

}  // namespace retrace::interpreter
