// The rows of builtins.def, bound to the API.
#pragma once

#include <span>

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// A statement, or a function with a result of that kind. Arguments beyond those given are left out.
Compiled compile_builtin(const Context& context, const Builtin& row, std::span<const Expr> args,
                         Type::Kind result = Type::None);

}  // namespace retrace::interpreter
