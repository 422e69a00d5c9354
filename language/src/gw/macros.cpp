#include "gw/macros.hpp"

#include <fmt/format.h>

#include <retrace/language/words.hpp>
#include <set>

namespace retrace::language::gw {
namespace {

struct MacroName {
  std::size_t start, end;  // the end is at its semicolon
};

std::optional<MacroName> first_name_in(std::string_view macro) {
  for (std::size_t at = 0; (at = macro.find_first_of("=Xx", at)) != macro.npos;) {
    const std::size_t start = macro.find_first_not_of(' ', ++at), end = macro.find(';', at);
    if (end != macro.npos && is_letter(macro[start]) &&
        macro.substr(start, end - start).find('=') == macro.npos)
      return MacroName{start, end};
  }
  return std::nullopt;
}

bool address_names_in(Tokens& clause) {
  Tokens result;
  for (Token token : clause) {
    while (const auto name = token.kind == Token::Kind::String ? first_name_in(token.text) : std::nullopt) {
      const std::string variable = token.text.substr(name->start, name->end - name->start);
      result.push_back({Token::Kind::String, 0, token.at, token.text.substr(0, name->start)});
      for (Token& part : tokens_at(token.at, fmt::format("+ VARPTR$({}) +", variable)))
        result.push_back(std::move(part));
      token.text.erase(0, name->end + 1);
    }
    result.push_back(std::move(token));
  }
  clause.swap(result);
  return clause.size() != result.size();
}

}  // namespace

bool address_macro_variables(Lines& lines) {
  std::set<std::string> macros;
  bool has_changed = false;
  for (std::size_t known = SIZE_MAX; known != macros.size();) {
    known = macros.size();
    for (auto& [number, line] : lines) {
      for (Tokens& clause : line.clauses) {
        const Token& first = clause[is(clause[0], "LET") && clause.size() > 1 ? 1 : 0];
        if (!is(first, "DRAW") && !is(first, "PLAY") &&
            !(first.suffix == '$' && macros.contains(to_upper(first.text))))
          continue;
        has_changed |= address_names_in(clause);
        for (const Token& token : clause) {
          if (token.kind == Token::Kind::Name && token.suffix == '$') macros.insert(to_upper(token.text));
        }
      }
    }
  }
  return has_changed;
}

}  // namespace retrace::language::gw
