// From a body's statements to steps that lead to each other.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// Fills in the context's routine. The procedure is null for the module.
void compile_body(const Context& context, const Body& body, const Procedure* procedure);

}  // namespace retrace::interpreter
