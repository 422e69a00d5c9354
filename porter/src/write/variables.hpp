// The declarations of a body: types, constants and variables, with the comments that belong to them.
#pragma once

#include <functional>

#include "write/code.hpp"
#include "write/statements.hpp"

namespace retrace::porter {

/// Sorts a body's statements into those that run, those that declare, and DATA.
class Sections {
 public:
  enum Section { code, heading, declarations, data };

  Sections(const Body& body, bool is_module);

  Section of(std::size_t statement) const { return sections_[statement]; }
  std::vector<bool> outside_code() const;

 private:
  void find_heading(const std::vector<Statement>& statements);

  std::vector<Section> sections_;
};

using SymbolFilter = std::function<bool(const Symbol&)>;

/// Declares those symbols of the body that pass the filter; with `types`, its TYPEs too.
void write_declarations(Code& code, const Plan& plan, const Body& body, const Sections& sections,
                        const SymbolFilter& filter, bool types);

/// Declares the variables in which blocks keep their state.
void write_block_states(Code& code, const Plan& plan, const Body& body);

}  // namespace retrace::porter
