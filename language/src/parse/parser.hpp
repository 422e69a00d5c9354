// From tokens to bodies of statements.
#pragma once

#include <retrace/language/program.hpp>
#include "read/lexer.hpp"

namespace retrace::language {

/// Which later checks would only repeat a syntax error in other words.
struct Damage {
  bool blocks = false;
  bool declarations = false;
};

Damage parse(std::vector<Token> tokens, Sources& sources, Program& program);

/// Pairs FOR with NEXT and so on, and sets the depth of each statement.
void match_blocks(Body& body, const Procedure* procedure, Sources& sources);

}  // namespace retrace::language
