// Which FORs and SELECTs can be C++'s own blocks, and which must keep their state in a variable outside.
#pragma once

#include "porter/plan/marks.hpp"

namespace retrace::porter {

struct Plan;

struct BlockStates {
  Marks<Statement> keeps_state;   // a FOR's limit and step, or a SELECT's value
  Marks<Statement> tests_itself;  // a SELECT whose CASEs can look at its variable
  /// An EXIT from within an inner loop, the loop that it leaves, and a SELECT that an error skips.
  Marks<Statement> left_by_goto;
  Marks<Statement> resumed_at;  // the target of RESUME NEXT after an error just before an ELSE
};

BlockStates find_block_states(const Plan& plan);

}  // namespace retrace::porter
