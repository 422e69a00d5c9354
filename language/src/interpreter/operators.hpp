// BASIC's operators, bound to the API's.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// A Unary or a Binary.
Compiled compile_operator(const Context& context, const Expr& operation);

}  // namespace retrace::interpreter
