// Finds the runs of assignments that may move the clock once, at their end.
#pragma once

#include "porter/plan/marks.hpp"

namespace retrace::porter {

struct Plan;

/// Only runs of two or more are marked, and only if the options ask for speed.
Marks<Statement> find_unpaid(const Plan& plan);

}  // namespace retrace::porter
