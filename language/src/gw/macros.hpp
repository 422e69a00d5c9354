// In GW-BASIC a string for DRAW or PLAY can name a variable, as in "TA=ANGLE;" or "XTUNE$;". QBasic wants its
// address.
#pragma once

#include "gw/lines.hpp"

namespace retrace::language::gw {

/// Puts VARPTR$ in the place of each such name, in those statements and in assignments to the strings that
/// they use. Returns whether there was any.
bool address_macro_variables(Lines& lines);

}  // namespace retrace::language::gw
