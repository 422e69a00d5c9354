// Parsing the statements that take any number of items: PRINT, LPRINT, WRITE, INPUT and FIELD.
#pragma once

#include "parse/cursor.hpp"

namespace retrace::language {

/// Parses such a statement, if one comes next.
bool parse_listed_items(Cursor& in, Statement& statement);

}  // namespace retrace::language
