// Parsing the statements that introduce names.
#pragma once

#include "parse/cursor.hpp"

namespace retrace::language {

/// Parses DIM, REDIM, SHARED, STATIC, COMMON, CONST, DECLARE, TYPE, OPTION or DEFtype, if one comes next.
bool parse_declaration(Cursor& in, Sources& sources, Statement& statement);

/// The name and parameters after SUB, FUNCTION or DEF.
void parse_signature(Cursor& in, Procedure& procedure);

}  // namespace retrace::language
