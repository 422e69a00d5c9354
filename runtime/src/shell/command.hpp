// A line for DOS's command interpreter, taken apart.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qb::detail::shell {

/// Ends a command with DOS's words on the screen.
struct Complaint {
  std::string text;
};

struct Command {
  explicit Command(std::string_view line);

  /// What follows the letter, if there is such a switch: "-D" of /A:-D.
  std::optional<std::string> switch_value(char letter) const;
  bool has_switch(char letter) const { return switch_value(letter).has_value(); }
  /// Complains unless there are so many names, and no switches but these.
  void expect(std::size_t fewest, std::size_t most, std::string_view letters = "") const;

  std::string verb;                   // in capitals
  std::string text;                   // all after it, as written
  std::vector<std::string> names;     // in capitals; a + is one of its own
  std::vector<std::string> switches;  // in capitals, without the slash
  std::optional<std::string> target;  // after > or >>
  bool appends = false;
  std::optional<std::string> filter;  // after |
};

}  // namespace qb::detail::shell
