// Parsing the statements that steer a program: loops, SELECT, jumps and handlers.
#pragma once

#include "parse/cursor.hpp"

namespace retrace::language {

/// Parses such a statement, if one comes next. IF and NEXT can make several statements, so parser.cpp handles
/// them.
bool parse_flow(Cursor& in, Statement& statement);

/// A label or a line number.
Target parse_target(Cursor& in);

}  // namespace retrace::language
