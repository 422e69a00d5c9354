// A line for DOS's command interpreter, taken apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace retrace::dos {

/// Thrown to end a command. The text is DOS's message for the screen.
struct CommandError {
  std::string text;
};

struct Command {
  explicit Command(std::string_view line);

  /// What follows the letter, if there is such a switch: "-D" of /A:-D.
  std::optional<std::string> switch_value(char letter) const;
  bool has_switch(char letter) const { return switch_value(letter).has_value(); }
  /// Throws a CommandError unless the number of names is in that range and all switches are among `letters`.
  void expect(std::size_t fewest, std::size_t most, std::string_view letters = "") const;

  std::string verb;                   // in capitals
  std::string text;                   // all after it, as written
  std::vector<std::string> names;     // in capitals; a + is one of its own
  std::vector<std::string> switches;  // in capitals, without the slash
  std::optional<std::string> target;  // after > or >>
  bool appends = false;
  std::optional<std::string> filter;  // after |
};

}  // namespace retrace::dos
