// Chooses the C++ name of everything: BASIC's own, unless C++ or the API has a claim to it.
#pragma once

#include <string>
#include <unordered_set>

#include "plan/layout.hpp"

namespace retrace::porter {

struct Plan;

struct Names {
  /// The module's variables need a namespace of their own, or a procedure's would shadow them.
  bool nested_module = false;
  std::unordered_set<std::string> taken;  // in any scope
  std::unordered_map<const void*, std::string> of_parts;
  std::unordered_map<const Statement*, std::string> of_states, of_exits;  // by a block's opener
  std::unordered_map<const Statement*, std::string> of_resumptions;

  /// Of a record, a symbol, a procedure or a label.
  const std::string& operator()(const auto& part) const { return of_parts.at(&part); }

  /// A name that the program does not use: `stem` and a number from `least` on, which moves past it.
  std::string unused(const std::string& stem, int& least) const;
};

Names choose_names(const Plan& plan);

/// Whether a procedure's variable is declared with the module's, where CLEAR can reach it. Its constants
/// go along, since they may give an array its bounds.
inline bool is_lifted(const Symbol& symbol, const Layout& layout) {
  return layout.clears && symbol.owner != nullptr && (symbol.is_static || symbol.role == Symbol::Constant);
}

/// The function of the API that does a built-in's work.
std::string_view api_name(const Builtin& row);

}  // namespace retrace::porter
