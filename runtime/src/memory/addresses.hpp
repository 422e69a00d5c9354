// What other statements need of addresses.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb::detail {

/// The variable that the three bytes of a VARPTR$ name, for DRAW and PLAY. Error 5 if there is none.
VariableRef variable_at(Text varptr_string);

/// Goes back to the segment of the program's variables.
void reset_segment();

}  // namespace qb::detail
