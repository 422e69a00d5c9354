#include "gw/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/basic/error.hpp>
#include <retrace/language/words.hpp>

#include "gw/tokens.hpp"

namespace retrace::language::gw {
namespace {

std::string word_at(const Tokens& clause, std::size_t index) {
  if (index >= clause.size() || clause[index].suffix != 0 || clause[index].kind == Token::Kind::String)
    return {};
  return to_upper(clause[index].text);
}

bool is_usr(std::string_view word) {
  return word.starts_with("USR") && word.size() <= 4 && (word == "USR" || is_digit(word[3]));
}

bool is_harmless(const Tokens& clause) {
  const std::string first = word_at(clause, 0), second = word_at(clause, 1);
  return first == "MOTOR" || (first == "COMMON" && clause.size() == 1) || first == "LCOPY" ||
         (first == "DEF" && is_usr(second)) ||
         ((first == "SOUND" || first == "BEEP") && clause.size() == 2 && (second == "ON" || second == "OFF"));
}

void mark_lacking(Token& token) {
  token.kind = Token::Kind::Invalid;
  token.text = fmt::format("Advanced feature unavailable: QBasic and Retrace lack GW-BASIC's {}",
                           to_upper(token.text));
}

void join_go(Tokens& clause) {
  for (std::size_t i = 0; i + 1 < clause.size(); ++i) {
    const std::string second = word_at(clause, i + 1);
    if (word_at(clause, i) != "GO" || (second != "TO" && second != "SUB")) continue;
    clause[i] = {Token::Kind::Keyword, 0, clause[i].at, second == "TO" ? "GOTO" : "GOSUB"};
    clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(i) + 1);
  }
}

/// CALL X(A, B) runs the machine code at offset X.
Tokens as_call_absolute(const Tokens& call) {
  Tokens tokens = tokens_at(call[0].at, "CALL ABSOLUTE(");
  if (call.size() > 4) {
    tokens.insert(tokens.end(), call.begin() + 3, call.end() - 1);
    tokens.push_back(tokens_at(call.back().at, ",")[0]);
  }
  tokens.push_back(call[1]);
  tokens.push_back(tokens_at(call.back().at, ")")[0]);
  return tokens;
}

void reword(Tokens& clause) {
  join_go(clause);
  const std::string first = word_at(clause, 0), second = word_at(clause, 1);
  const bool runs_file = (first == "LOAD" || first == "RUN") && clause.size() > 3 &&
                         is(clause.end()[-2], ",") && word_at(clause, clause.size() - 1) == "R";
  if (first == "NEW" && clause.size() == 1) {
    clause = tokens_at(clause[0].at, "END");
  } else if (runs_file) {
    clause.resize(clause.size() - 2);
    clause[0] = tokens_at(clause[0].at, "RUN")[0];
  } else if ((first == "GOTO" || first == "GOSUB") && clause.size() > 2 &&
             clause[1].kind == Token::Kind::Number) {
    clause.resize(2);  // GW-BASIC never reads the rest
  } else if (first == "CALL" && clause.size() > 1 && second != "ABSOLUTE" && !second.starts_with("INT")) {
    clause = as_call_absolute(clause);
  } else if (first == "CHAIN" && second == "MERGE") {
    mark_lacking(clause[1]);
  } else if ((clause[0].kind == Token::Kind::Name || first == "LIST") && is_reserved(first) &&
             first != "FN" && second != "=") {
    mark_lacking(clause[0]);
  }
  for (Token& token : clause) {
    if (token.kind == Token::Kind::Name && is_usr(to_upper(token.text))) mark_lacking(token);
  }
}

/// ON x GOTO fails only if it chooses a line that is missing, so each of those gets a line of its own. The
/// program ends before it could run into them.
void add_missing_lines(Lines& lines) {
  std::map<long, Token> missing;
  for (auto& [number, line] : lines) {
    for (Tokens& clause : line.clauses) {
      if (!is(clause[0], "ON") ||
          std::ranges::none_of(clause, [](const Token& each) { return is(each, ","); }))
        continue;
      for (auto target = clause.rbegin();
           !is(*target, "ON") && (target->kind == Token::Kind::Number || is(*target, ",")); ++target) {
        const long wanted = std::strtol(target->text.c_str(), nullptr, 10);
        if (target->kind != Token::Kind::Number || lines.contains(wanted)) continue;
        missing.try_emplace(wanted, *target);
        *target = tokens_at(target->at, fmt::format("missing_{}", wanted))[0];
      }
    }
  }
  for (const auto& [number, target] : missing) {
    const Position at = target.at;
    const Tokens end{{Token::Kind::EndOfLine, 0, at, ""}};
    const long last = lines.rbegin()->first;
    lines[last + 1] = {tokens_at(at, "END")[0], {}, end};
    Tokens clause = refusal(at, qb::error::label_not_defined, fmt::format("There is no line {}", number));
    clause.insert(clause.begin(), tokens_at(at, ":")[0]);
    lines[last + 2] = {tokens_at(at, fmt::format("missing_{}", number))[0], {clause}, end};
  }
}

/// Those that come before the first statement that may go elsewhere.
std::vector<Tokens> deftypes_from(const Lines& lines, long number) {
  static const auto deftypes = word_set("DEFINT DEFSNG DEFDBL DEFSTR"),
                    jumps = word_set("IF GOTO ON RETURN END");
  std::vector<Tokens> found;
  for (auto line = lines.find(number); line != lines.end(); ++line) {
    for (const Tokens& clause : line->second.clauses) {
      if (jumps.contains(clause[0].text)) return found;
      if (deftypes.contains(clause[0].text)) found.push_back(clause);
    }
  }
  return found;
}

}  // namespace

void reword_statements(Lines& lines) {
  for (auto& [number, line] : lines) {
    std::erase_if(line.clauses, is_harmless);
    std::ranges::for_each(line.clauses, reword);
  }
  add_missing_lines(lines);
}

bool repeat_deftypes(Lines& lines) {
  bool has_changed = false;
  for (auto& [number, line] : lines) {
    const auto jump = std::ranges::find_if(line.clauses, [](const Tokens& each) {
      return is(each[0], "IF") || is(each[0], "GOTO") || is(each[0], "GOSUB");
    });
    if (jump == line.clauses.end() || jump->size() != 2) continue;
    const long target = std::strtol(jump->back().text.c_str(), nullptr, 10);
    std::vector<Tokens> deftypes = target > number ? deftypes_from(lines, target) : std::vector<Tokens>();
    for (Tokens& clause : deftypes) {
      for (Token& token : clause) token.at = line.number.at;
    }
    line.clauses.insert(jump, deftypes.begin(), deftypes.end());
    has_changed |= !deftypes.empty();
  }
  return has_changed;
}

Tokens refusal(Position at, int number, const std::string& reason) {
  return {{Token::Kind::Keyword, 0, at, std::string(refusal_keyword)},
          {Token::Kind::Number, 0, at, std::to_string(number)},
          {Token::Kind::Symbol, 0, at, ","},
          {Token::Kind::String, 0, at, visible(reason)}};
}

}  // namespace retrace::language::gw
