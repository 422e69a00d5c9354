#include "gw/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/basic/error.hpp>
#include <retrace/language/words.hpp>
#include <utility>

#include "gw/branches.hpp"
#include "gw/macros.hpp"
#include "gw/statements.hpp"
#include "gw/tokens.hpp"

namespace retrace::language::gw {
namespace {

bool is_newer_keyword(const Token& token) {
  return token.kind == Token::Kind::Keyword && !is_reserved(token.text);
}

/// GW-BASIC knows these words in their statements without reserving them.
bool is_word_of_statement(const Token& token, const Tokens& clause) {
  static const auto words = word_set("ACCESS APPEND AS BASE OUTPUT RANDOM SEG SHARED");
  static const auto statements = word_set("DEF FIELD NAME OPEN OPTION");
  return words.contains(token.text) && statements.contains(clause[0].text);
}

bool starts_with_newer_statement(const Tokens& clause) {
  const bool assigns = clause.size() > 1 && (is(clause[1], "=") || is(clause[1], "(") || is(clause[1], "#"));
  return is_newer_keyword(clause[0]) ? !assigns
                                     : clause.size() == 2 && is(clause[0], "END") && is(clause[1], "IF");
}

void turn_into_names(Tokens& clause, const std::set<std::string>& words) {
  for (auto token = clause.begin(); token != clause.end(); ++token) {
    if (!is_newer_keyword(*token) || !words.contains(token->text) || is_word_of_statement(*token, clause))
      continue;
    token->kind = Token::Kind::Name;
    if (token->text.ends_with('$')) {
      token->suffix = '$';
      token->text.pop_back();
    } else if (token + 1 != clause.end() && is(token[1], "#")) {
      token->suffix = '#';
      clause.erase(token + 1);
    }
  }
}

/// Most messages start with the words of one of QBasic's errors.
int number_of_error(const std::string& message) {
  for (int number = 1; number <= qb::error::path_not_found; ++number) {
    if (message.starts_with(qb::Error::text_of(number))) return number;
  }
  return qb::error::syntax_error;
}

bool is_before(Position a, Position b) { return std::pair(a.line, a.offset) < std::pair(b.line, b.offset); }

}  // namespace

Translation::Translation(const SourceFile& file) : lines_(lines_of(file)) {
  reword_statements(lines_);
  is_needed_ |= repeat_deftypes(lines_);
  is_needed_ |= address_macro_variables(lines_);
}

Tokens Translation::tokens() const {
  Tokens tokens;
  if (has_dynamic_arrays_) {
    tokens = tokens_at(lines_.begin()->second.number.at, "'$DYNAMIC");
    tokens.push_back({Token::Kind::EndOfLine, 0, tokens[0].at, ""});
  }
  for (const auto& [number, line] : lines_) write_line(line, tokens);
  tokens.push_back({Token::Kind::EndOfFile, 0, tokens.back().at, ""});
  return tokens;
}

bool Translation::learn_from(const std::vector<SourceError>& errors) {
  std::map<Position, Tokens*, decltype(&is_before)> by_start(is_before);
  for (auto& [number, line] : lines_) {
    for (Tokens& clause : line.clauses) by_start[clause[0].at] = &clause;
  }
  std::vector<Tokens*> wrong;
  for (const SourceError& error : errors) {
    const auto after = by_start.upper_bound(error.at);
    if (after == by_start.begin()) return false;
    wrong.push_back(std::prev(after)->second);
  }
  if (free_keywords_in(wrong)) return true;
  // GW-BASIC makes an array when it comes to the DIM, so a program can have several for one name.
  const auto is_second_dim = [](const SourceError& error) {
    return error.message.starts_with("Array already");
  };
  if (std::ranges::any_of(errors, is_second_dim) && !std::exchange(has_dynamic_arrays_, true)) return true;
  const std::size_t known = refusals_.size();
  for (std::size_t i = 0; i < errors.size(); ++i) {
    if (starts_with_newer_statement(*wrong[i]) && errors[i].message.find(" without ") != std::string::npos)
      return false;
    refuse(*wrong[i], errors[i]);
  }
  return refusals_.size() > known;
}

/// QBasic's newer keywords stay keywords until one of them is in a statement that QBasic refuses.
bool Translation::free_keywords_in(const std::vector<Tokens*>& wrong) {
  std::set<std::string> words;
  for (const Tokens* clause : wrong) {
    for (const Token& token : *clause) {
      if (is_newer_keyword(token) && token.text != refusal_keyword && !is_word_of_statement(token, *clause) &&
          !starts_with_newer_statement(*clause))
        words.insert(token.text);
    }
  }
  for (auto& [number, line] : lines_) {
    for (Tokens& clause : line.clauses) turn_into_names(clause, words);
  }
  return !words.empty();
}

void Translation::refuse(Tokens& clause, const SourceError& error) {
  const Position at = clause[0].at;
  refusals_.try_emplace({at.line, at.offset}, error);
  const bool is_condition = is(clause[0], "IF") && is(clause.back(), "THEN");
  clause = refusal(at, number_of_error(error.message), error.message);
  if (!is_condition) return;
  for (Token& token : tokens_at(at, ": IF 0 THEN")) clause.push_back(std::move(token));
}

std::vector<SourceError> Translation::refusals() const {
  std::vector<SourceError> errors;
  errors.reserve(refusals_.size());
  for (const auto& [place, error] : refusals_) errors.push_back(error);
  return errors;
}

}  // namespace retrace::language::gw
