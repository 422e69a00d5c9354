// The statements that open no block and close none, as C++.
#pragma once

#include "expressions.hpp"

namespace retrace::porter {

/// Everything that was decided about a program before any of it is written.
struct Plan {
  const Program& program;
  Layout layout;
  Names names;
};

/// Where a statement stands.
struct Place {
  const Body& body;
  const Procedure* procedure;
  const Routine& routine;
};

/// A C++ statement without its semicolon, after the declarations that must run before it.
struct Step {
  std::vector<std::string> hoisted;
  std::string code;
  bool can_fail = true;
};

/// None for a statement that only declares; several where C++ has no single one.
std::vector<Step> translate(const Statement& statement, const Plan& plan, const Place& place);

}  // namespace retrace::porter
