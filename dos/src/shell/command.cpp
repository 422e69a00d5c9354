#include "shell/command.hpp"

#include <algorithm>

#include <retrace/dos/dos_name.hpp>

namespace retrace::dos {
namespace {

constexpr std::string_view gaps = " \t,;=";

void skip_any(std::string_view& rest, std::string_view characters) {
  rest.remove_prefix(std::min(rest.find_first_not_of(characters), rest.size()));
}

std::string take_up_to(std::string_view& rest, std::string_view characters, std::size_t from = 0) {
  const std::string_view word = rest.substr(0, rest.find_first_of(characters, from));
  rest.remove_prefix(word.size());
  return in_capitals(word);
}

/// Redirections may stand anywhere in the line. No built-in command reads the file after <.
std::string without_redirections(std::string_view line, Command& command) {
  std::string kept;
  while (!line.empty()) {
    const char sign = line[0];
    line.remove_prefix(1);
    if (sign != '>' && sign != '<' && sign != '|') {
      kept += sign;
      continue;
    }
    if (sign == '>') command.appends = line.starts_with('>');
    skip_any(line, "> \t");
    std::string name = take_up_to(line, " \t<>|/");
    if (name.empty()) throw CommandError{"Syntax error"};
    if (sign != '<') (sign == '>' ? command.target : command.filter) = std::move(name);
  }
  return kept;
}

}  // namespace

Command::Command(std::string_view line) {
  const std::string kept = without_redirections(line.substr(0, line.find_first_of("\r\n")), *this);
  std::string_view rest = kept;
  skip_any(rest, " \t@");
  verb = take_up_to(rest, " \t,;=+/\\.", 1);  // as in CD.. and DIR/W
  text = rest;
  for (skip_any(rest, gaps); !rest.empty(); skip_any(rest, gaps)) {
    if (rest[0] == '+') {
      names.emplace_back("+");
      rest.remove_prefix(1);
    } else if (std::string word = take_up_to(rest, " \t,;=+/", 1); word[0] == '/') {
      switches.push_back(word.substr(1));
    } else {
      names.push_back(std::move(word));
    }
  }
}

std::optional<std::string> Command::switch_value(char letter) const {
  const auto found =
      std::ranges::find_if(switches, [&](const auto& each) { return each.starts_with(letter); });
  if (found == switches.end()) return std::nullopt;
  return found->substr((*found)[1] == ':' ? 2 : 1);
}

void Command::expect(std::size_t fewest, std::size_t most, std::string_view letters) const {
  for (const std::string& each : switches) {
    if (each.empty() || letters.find(each[0]) == letters.npos)
      throw CommandError{"Invalid switch - /" + each};
  }
  if (names.size() < fewest) throw CommandError{"Required parameter missing"};
  if (names.size() > most) throw CommandError{"Too many parameters - " + names[most]};
}

}  // namespace retrace::dos
