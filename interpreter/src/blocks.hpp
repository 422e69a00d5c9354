// FOR and SELECT CASE, which keep a state from one statement to another.
#pragma once

#include "image.hpp"

namespace retrace::interpreter {

/// Sets room aside in the routine's locals, and gives its offset.
std::size_t add_block_state(const Context& context, const Statement& opener);

// Each gives 0 to go into the block, and 1 not to.
Action compile_for(const Context& context, const Statement& loop, std::size_t state);
Action compile_next(const Context& context, const Statement& loop, std::size_t state);
Action compile_case(const Context& context, const Statement& select, const Statement& branch,
                    std::size_t state);

Action compile_select(const Context& context, const Statement& select, std::size_t state);

}  // namespace retrace::interpreter
