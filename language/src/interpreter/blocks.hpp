// FOR and SELECT CASE, which keep a state from one statement to another.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

/// Reserves room for a block's state in the routine's locals, and returns its offset.
std::size_t add_block_state(const Context& context, const Statement& opener);

// Each of these actions returns 0 to enter the block, and 1 to pass it.
Action compile_for(const Context& context, const Statement& loop, std::size_t state);
Action compile_next(const Context& context, const Statement& loop, std::size_t state);
Action compile_case(const Context& context, const Statement& select, const Statement& branch,
                    std::size_t state);

Action compile_select(const Context& context, const Statement& select, std::size_t state);

}  // namespace retrace::interpreter
