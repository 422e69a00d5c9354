// From tokens to bodies of statements.
#pragma once

#include <retrace/language/program.hpp>
#include "read/lexer.hpp"

namespace retrace::language {

/// The parts of the program in which a syntax error was found. Later checks of those parts are skipped,
/// because they would only report the same error in other words.
struct ParseFailures {
  bool blocks = false;
  bool declarations = false;
};

ParseFailures parse(std::vector<Token> tokens, Sources& sources, Program& program);

/// Pairs FOR with NEXT and so on, and sets the depth of each statement.
void match_blocks(Body& body, const Procedure* procedure, Sources& sources);

}  // namespace retrace::language
