// The line editing of INPUT and LINE INPUT.
#pragma once

#include <string>

namespace qb::detail {

/// Lets the user type and edit a line at the cursor, until Enter. The cursor stays where it then is.
std::string edit_line();

}  // namespace qb::detail
