// The runs of assignments that may move the clock together.
#pragma once

#include "plan/marks.hpp"

namespace retrace::porter {

struct Plan;

/// Each has a neighbour that is marked too. None unless the options ask for speed.
Marks<Statement> find_unpaid(const Plan& plan);

}  // namespace retrace::porter
