// From lines to tokens, following $INCLUDE.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sources.hpp"

namespace retrace::language {

struct Token {
  enum class Kind { Keyword, Name, Number, String, Symbol, Data, Comment, Invalid, EndOfLine, EndOfFile };

  Kind kind = Kind::EndOfFile;
  char suffix = 0;  // of a name or a number: % & ! # $
  Position at;
  std::string text;  // keywords in capitals; for Invalid, what is wrong
};

/// The tokens of file 0 and of what it includes.
std::vector<Token> lex(Sources& sources, const FindInclude& find_include);

std::vector<Token> lex_line(std::string_view line, Position start);

}  // namespace retrace::language
