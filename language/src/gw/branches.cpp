#include "gw/branches.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace retrace::language::gw {
namespace {

bool is_condition(const Tokens& clause) { return is(clause.back(), "THEN"); }

/// Whether each branch holds only whole loops, and nothing else that QBasic's one-line IF refuses.
bool nests_as_blocks(const Line& line) {
  int conditions = 0, elses = 0, open_loops = 0;
  for (const Tokens& clause : line.clauses) {
    const Token& word = clause[0];
    if (is(word, "ELSE") && ++elses > conditions) return false;
    if ((is_condition(clause) || is(word, "ELSE")) && open_loops != 0) return false;
    if (is_condition(clause)) ++conditions;
    if (conditions == 0) continue;
    if (is(word, "FOR") || is(word, "WHILE")) ++open_loops;
    if ((is(word, "NEXT") || is(word, "WEND")) && --open_loops < 0) return false;
    if (is(word, "DEF") && clause.size() > 1 && !is(clause[1], "SEG")) return false;
  }
  return open_loops == 0;
}

void append(Tokens& tokens, std::span<const Token> more) {
  tokens.insert(tokens.end(), more.begin(), more.end());
}

void write_as_blocks(const Line& line, Tokens& tokens) {
  for (const Tokens& clause : line.clauses) {
    const bool needs_colon = &clause != line.clauses.data() && !is(clause[0], "ELSE") &&
                             !is(tokens.back(), "THEN") && !is(tokens.back(), "ELSE");
    if (needs_colon) append(tokens, tokens_at(tokens.back().at, ":"));
    append(tokens, clause);
  }
  // Without this colon, a THEN at the end of the line would open a block.
  if (is(tokens.back(), "THEN")) append(tokens, tokens_at(tokens.back().at, ":"));
}

void write_as_jumps(const Line& line, Tokens& tokens) {
  const auto write = [&](Position at, const std::string& text) {
    tokens.push_back({Token::Kind::EndOfLine, 0, tokens.back().at, ""});
    append(tokens, tokens_at(at, text));
  };
  const std::string end = fmt::format("end_of_{}", line.number.text);
  std::vector<std::string> open_ifs;  // where each goes if its condition is false
  for (int count = 0; const Tokens& clause : line.clauses) {
    const Position at = clause[0].at;
    if (is(clause[0], "ELSE")) {
      write(at, fmt::format("GOTO {}", end));
      if (open_ifs.empty()) continue;
      write(at, open_ifs.back() + ':');
      open_ifs.pop_back();
      continue;
    }
    if (&clause != line.clauses.data()) write(at, "");
    const auto word = std::ranges::find_if(clause, [](const Token& token) { return is(token, "IF"); });
    if (!is_condition(clause) || word == clause.end()) {
      append(tokens, clause);
      continue;
    }
    open_ifs.push_back(fmt::format("else_{}_{}", line.number.text, ++count));
    append(tokens, {clause.begin(), word + 1});
    append(tokens, tokens_at(at, "("));
    append(tokens, {word + 1, clause.end() - 1});
    append(tokens, tokens_at(clause.back().at, fmt::format(") = 0 THEN GOTO {}", open_ifs.back())));
  }
  open_ifs.push_back(end);
  for (const std::string& label : open_ifs) write(line.end[0].at, label + ':');
}

}  // namespace

void write_line(const Line& line, Tokens& tokens) {
  tokens.push_back(line.number);
  nests_as_blocks(line) ? write_as_blocks(line, tokens) : write_as_jumps(line, tokens);
  append(tokens, line.end);
}

}  // namespace retrace::language::gw
