#include "core/macro_reader.hpp"

#include <retrace/basic/error.hpp>

#include "memory/addresses.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t deepest_substring = 64;  // a guess: in QBasic it is what the stack has room for
constexpr std::size_t varptr_size = 3;

bool is_digit(char character) { return character >= '0' && character <= '9'; }

}  // namespace

MacroReader::MacroReader(Text commands) : sources_{{std::string(commands.begin(), commands.end())}} {}

bool MacroReader::at_end() {
  for (;; sources_.pop_back()) {
    peek();
    if (sources_.back().position < sources_.back().text.size()) return false;
    if (sources_.size() == 1) return true;
  }
}

char MacroReader::peek() {
  auto& [text, position] = sources_.back();
  while (text[position] == ' ' || text[position] == '\t') ++position;
  const char character = text[position];
  return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

char MacroReader::next() {
  const char character = peek();
  auto& [text, position] = sources_.back();
  if (position < text.size()) ++position;
  return character;
}

std::optional<int> MacroReader::number() {
  int sign = 1;
  while (peek() == '+' || peek() == '-') {
    if (next() == '-') sign = -sign;
    require(peek() != 0);
  }
  if (peek() == '=') {
    next();
    const VariableRef named = variable();
    require(named.is_number());
    return static_cast<std::int16_t>(std::int64_t{sign} * named.number().to_long());
  }
  int value = 0;
  int digits = 0;
  while (is_digit(peek())) {
    value = value * 10 + next() - '0';
    require(++digits < 5 || peek() == 0);  // DRAW takes a fifth digit only at the very end
  }
  if (peek() == ';') next();
  if (digits == 0) return std::nullopt;
  return static_cast<std::int16_t>(sign * value);
}

void MacroReader::include_substring() {
  const Text text = variable().text();
  if (sources_.size() > deepest_substring) raise(error::out_of_memory);
  sources_.push_back({std::string(text.begin(), text.end())});
}

VariableRef MacroReader::variable() {
  peek();
  auto& [text, position] = sources_.back();
  require(text.size() - position >= varptr_size);
  position += varptr_size;
  return variable_at(Text(&text[position - varptr_size], varptr_size));
}

}  // namespace qb::detail
