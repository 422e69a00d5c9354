// Chooses the C++ name of everything: BASIC's own, unless C++ or the API has a claim to it.
#pragma once

#include <string>
#include <unordered_set>

#include "layout.hpp"

namespace retrace::porter {

struct Names {
  /// The module's variables need a namespace of their own, or a procedure's would shadow them.
  bool nested_module = false;
  std::unordered_set<std::string> taken;  // in any scope

  /// A name that the program does not use: `stem` and a number from `least` on, which moves past it.
  std::string unused(const std::string& stem, int& least) const;
};

Names choose_names(Program& program, const Layout& layout);

/// Whether a procedure's variable is declared with the module's, where CLEAR can reach it. Its constants
/// go along, since they may give an array its bounds.
inline bool is_lifted(const Symbol& symbol, const Layout& layout) {
  return layout.clears && symbol.owner != nullptr && (symbol.is_static || symbol.role == Symbol::Constant);
}

}  // namespace retrace::porter
