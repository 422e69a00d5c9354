// The statements that open no block and close none, as C++.
#pragma once

#include "porter/write/expressions.hpp"

namespace retrace::porter {

/// Where a statement stands.
struct Site {
  const Body& body;
  const Procedure* procedure;
  const Routine& routine;
  int first_temporary = 1;  // temporaries with lower numbers are in scope
};

struct Translation {
  std::vector<std::string> steps;  // C++ statements without their semicolons; none for a mere declaration
  bool declares = false;           // it declares temporaries, and so needs a block
};

Translation translate(const Statement& statement, const Plan& plan, const Site& site);

/// The arguments of IN_LINE.
std::string line_arguments(Position at);

}  // namespace retrace::porter
