// A GW-BASIC program as numbered lines of statements, each a row of tokens.
#pragma once

#include <map>

#include "read/lexer.hpp"

namespace retrace::language::gw {

using Tokens = std::vector<Token>;

/// A clause is a statement, or IF with its condition and THEN, or ELSE. No colons are left.
struct Line {
  Token number;
  std::vector<Tokens> clauses{};
  Tokens end{};  // any comment, and the end of the line
};

using Lines = std::map<long, Line>;

/// Whether each line has a number, or continues the one before.
bool is_line_numbered(const SourceFile& file);

/// As in GW-BASIC, the lines are put in order, and the last of two with one number counts.
Lines lines_of(const SourceFile& file);

bool is(const Token& token, std::string_view keyword_or_symbol);
/// The tokens of some QBasic text, all at one place.
Tokens tokens_at(Position at, std::string_view text);

}  // namespace retrace::language::gw
