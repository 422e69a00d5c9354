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

  /// Between commands; a finished substring gives way to the string that called it.
  bool at_end();
  /// In capitals, and 0 at the end of the current string.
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
