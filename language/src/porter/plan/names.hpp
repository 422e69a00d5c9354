// Chooses the C++ name of everything. It is the BASIC name, unless C++ or the API uses that.
#pragma once

#include <string>
#include <unordered_set>

#include "porter/plan/layout.hpp"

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

  /// Gives a name that the program does not use: `stem` and a number of at least `least`. It sets `least`
  /// past that number.
  std::string unused(const std::string& stem, int& least) const;
};

Names choose_names(const Plan& plan);

/// Whether a procedure's variable is declared with the module's, so that CLEAR can reach it. The procedure's
/// constants move there too, since they may be an array's bounds.
inline bool is_lifted(const Symbol& symbol, const RoutineLayout& layout) {
  return layout.clears && symbol.owner != nullptr && (symbol.is_static || symbol.role == Symbol::Constant);
}

/// The function of the API that does a built-in's work.
std::string_view api_name(const Builtin& row);

}  // namespace retrace::porter
