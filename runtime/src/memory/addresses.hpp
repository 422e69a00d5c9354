// What other statements need of addresses.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb::detail {

/// The variable that the three bytes of a VARPTR$ name, for DRAW and PLAY. Error 5 if there is none.
VariableRef variable_at(Text varptr_string);

/// An address or a length, which may go from -65536 to 65535.
std::uint16_t to_word(Number number);

/// The segment that DEF SEG has set.
std::uint16_t current_segment();

}  // namespace qb::detail
