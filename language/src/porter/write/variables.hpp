// The declarations of a body: types, constants and variables, with the comments that belong to them.
#pragma once

#include <functional>

#include "porter/write/code.hpp"
#include "porter/write/statements.hpp"

namespace retrace::porter {

/// Sorts a body's statements into those that run, those that declare, and DATA. A comment goes with what it
/// describes.
class Sections {
 public:
  enum Section { code, heading, declarations, prototypes, data, dropped };

  Sections(const Body& body, bool is_module);

  Section of(std::size_t statement) const { return sections_[statement]; }
  std::vector<bool> outside_code() const;

 private:
  void drop_orphans(const std::vector<Statement>& statements);
  void find_heading(const std::vector<Statement>& statements);

  std::vector<Section> sections_;
};

/// DEFINT, OPTION BASE, $DYNAMIC and the like, which are worked into the declarations.
bool says_nothing_in_cpp(const Statement& statement);

using SymbolFilter = std::function<bool(const Symbol&)>;

/// Declares those symbols of the body that pass the filter; with `types`, its TYPEs too.
void write_declarations(CppWriter& code, const Plan& plan, const Body& body, const Sections& sections,
                        const SymbolFilter& filter, bool types);

/// Declares the variables in which blocks keep their state.
void write_block_states(CppWriter& code, const Plan& plan, const Body& body);

}  // namespace retrace::porter
