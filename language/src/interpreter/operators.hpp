// BASIC's operators, bound to the API's.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// A Unary or a Binary.
Compiled compile_operator(const Context& context, const Expr& operation);

/// The qb::detail::Orders of two operands for which the relation holds, added up.
int outcomes_of(Operator relation);

}  // namespace retrace::interpreter
