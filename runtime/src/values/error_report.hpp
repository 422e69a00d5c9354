// What the user reads of an error that nothing caught.
#pragma once

#include <retrace/basic/error.hpp>
#include <string>

namespace qb::detail {

/// "X.BAS:12: error 5: Illegal function call", and that line of the source below it. The place is known
/// if the program was compiled with line tables (-g1).
std::string describe(const Error& error);

}  // namespace qb::detail
