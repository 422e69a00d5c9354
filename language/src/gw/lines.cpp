#include "gw/lines.hpp"

#include <algorithm>
#include <retrace/language/words.hpp>

namespace retrace::language::gw {
namespace {

using Kind = Token::Kind;

bool starts_with_number(std::string_view line) { return !trim(line).empty() && is_digit(trim(line)[0]); }

/// Ctrl+Enter breaks a line with LF and CR, which read as the ends of two lines.
bool is_continuation(const SourceFile& file, std::size_t index) {
  return index >= 2 && index < file.lines.size() && file.lines[index - 1].empty() &&
         !starts_with_number(file.lines[index]) && !trim(file.lines[index]).empty();
}

/// Moves `index` on to the last of the lines that it takes.
Tokens take_whole_line(const SourceFile& file, std::size_t& index) {
  const Position start{0, static_cast<int>(index) + 1, 0};
  std::string text = file.lines[index];
  while (is_continuation(file, index + 2)) text.append(" ").append(file.lines[index += 2]);
  // The number goes first, because 10 END and 20 D=1 have no exponent in them even without their blanks.
  const std::size_t digits_end = text.find_first_not_of("0123456789", text.find_first_not_of(" \t"));
  Tokens tokens = lex_line(std::string_view(text).substr(0, digits_end), start);
  for (Token& token : lex_line(text.replace(0, digits_end, std::min(digits_end, text.size()), ' '), start))
    tokens.push_back(std::move(token));
  tokens.push_back({Kind::EndOfLine, 0, {0, start.line, static_cast<int>(text.size())}, ""});
  for (Token& token : tokens) {
    for (Position& at = token.at; at.offset > std::ssize(file.lines[at.line - 1]); at.line += 2)
      at.offset -= static_cast<int>(file.lines[at.line - 1].size()) + 1;
  }
  return tokens;
}

void add_token(Line& line, Token token) {
  auto& clauses = line.clauses;
  const auto begin_clause = [&](Tokens start = {}) {
    if (clauses.empty() || !clauses.back().empty()) clauses.emplace_back();
    clauses.back() = std::move(start);
  };
  if (token.kind == Kind::Comment || token.kind == Kind::EndOfLine)
    return line.end.push_back(std::move(token));
  if (clauses.empty() || is(token, ":") || is(token, "REM") || is(token, "ELSE")) begin_clause();
  if (is(token, ":") || is(token, "REM")) return;
  const bool in_if = !clauses.back().empty() && is(clauses.back()[0], "IF");
  if (in_if && (is(token, "THEN") || is(token, "GOTO"))) {
    if (is(clauses.back().back(), ",")) clauses.back().pop_back();
    clauses.back().push_back({Kind::Keyword, 0, token.at, "THEN"});
    return is(token, "THEN") ? begin_clause() : begin_clause({std::move(token)});
  }
  // NEXT J, I is two statements, of which only one may be wrong.
  if (is(token, ",") && !clauses.back().empty() && is(clauses.back()[0], "NEXT"))
    return begin_clause(tokens_at(token.at, "NEXT"));
  const bool follows_branch = clauses.back().empty() && clauses.size() > 1 &&
                              (is(clauses.end()[-2].back(), "THEN") || is(clauses.end()[-2].back(), "ELSE"));
  if (follows_branch && token.kind == Kind::Number) clauses.back() = tokens_at(token.at, "GOTO");
  clauses.back().push_back(std::move(token));
  if (is(clauses.back()[0], "ELSE")) begin_clause();
}

}  // namespace

bool is(const Token& token, std::string_view keyword_or_symbol) {
  return (token.kind == Kind::Keyword || token.kind == Kind::Symbol) && token.text == keyword_or_symbol;
}

Tokens tokens_at(Position at, std::string_view text) {
  Tokens tokens = lex_line(text, at);
  for (Token& token : tokens) token.at = at;
  return tokens;
}

bool is_line_numbered(const SourceFile& file) {
  bool has_number = false;
  for (std::size_t i = 0; i < file.lines.size(); ++i) {
    has_number |= starts_with_number(file.lines[i]);
    if (!trim(file.lines[i]).empty() && !starts_with_number(file.lines[i]) &&
        !(is_continuation(file, i) && !trim(file.lines[i - 2]).empty()))
      return false;
  }
  return has_number;
}

Lines lines_of(const SourceFile& file) {
  Lines lines;
  for (std::size_t i = 0; i < file.lines.size(); ++i) {
    if (!starts_with_number(file.lines[i])) continue;
    Tokens tokens = take_whole_line(file, i);
    Line line{std::move(tokens[0])};
    for (Token& token : std::span(tokens).subspan(1)) add_token(line, std::move(token));
    std::erase_if(line.clauses, [](const Tokens& clause) { return clause.empty(); });
    const long number = std::strtol(line.number.text.c_str(), nullptr, 10);
    lines.insert_or_assign(number, std::move(line));
  }
  return lines;
}

}  // namespace retrace::language::gw
