// The statements that go on to the next.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// The action is empty for a statement that only declares something.
Action compile_simple(const Context& context, const Statement& statement);

// item_statements.cpp
Action compile_print(const Context& context, const Statement& statement);
Action compile_write(const Context& context, const Statement& statement);
Action compile_input(const Context& context, const Statement& statement);
Action compile_input_file(const Context& context, const Statement& statement);
Action compile_field(const Context& context, const Statement& statement);

}  // namespace retrace::interpreter
