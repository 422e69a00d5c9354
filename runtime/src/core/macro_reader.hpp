// Reads the little languages of DRAW and PLAY. Blanks count nowhere, not even between digits.
#pragma once

#include <optional>
#include <retrace/basic/variable.hpp>
#include <string>
#include <vector>

namespace qb::detail {

class MacroReader {
 public:
  explicit MacroReader(Text commands);

  /// Call this between commands. At the end of a substring, it returns to the string that included it.
  bool at_end();
  /// These give a character in capitals, or 0 at the end of the current string.
  char peek();
  char next();

  /// Signs, then up to five digits or `=` and a VARPTR$; it wraps at 16 bits. One `;` may follow digits.
  std::optional<int> number();
  /// After an X: goes on in the string that a VARPTR$ names.
  void include_substring();

 private:
  struct Source {
    std::string text;
    std::size_t position = 0;
  };

  VariableRef variable();

  std::vector<Source> sources_;  // innermost last
};

}  // namespace qb::detail
