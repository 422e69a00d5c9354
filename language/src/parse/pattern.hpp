// Parsing by the patterns of builtins.def.
#pragma once

#include "parse/cursor.hpp"

namespace retrace::language {

/// Parses a statement of the table, from its keyword on.
void parse_builtin(Cursor& in, Statement& statement);

/// Parses what the pattern describes, and adds its arguments. One that is left out is Omitted.
void match(Cursor& in, std::string_view pattern, std::vector<Expr>& args);

inline Expr make_word(Position at, Word word) { return {.form = Expr::Word, .at = at, .word = word}; }

}  // namespace retrace::language
