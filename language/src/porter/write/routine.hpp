// The inside of one C++ function: blocks, labels, comments and guards around the statements.
#pragma once

#include "porter/write/code.hpp"
#include "porter/write/statements.hpp"

namespace retrace::porter {

/// `elsewhere` marks the statements of the body that are written outside the function.
void write_routine(CppWriter& code, const Plan& plan, const Site& site, const std::vector<bool>& elsewhere);

}  // namespace retrace::porter
