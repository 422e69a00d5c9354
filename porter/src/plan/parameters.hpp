// BASIC passes every variable by reference. This finds where C++ can take a plain value instead.
#pragma once

#include <vector>

#include "plan/marks.hpp"

namespace retrace::porter {

struct Plan;

/// The parameters that something else may change during their procedure's call, by another name.
Marks<Symbol> find_aliased(const Plan& plan);

struct Parameters {
  /// For each parameter, whether it takes a temporary: `Single&& n`.
  using Overload = std::vector<bool>;

  Marks<Symbol> by_value;
  /// Of a procedure that changes a parameter, and is given now a variable for it and now an expression.
  std::unordered_map<const Procedure*, std::vector<Overload>> overloads;
};

Parameters plan_parameters(const Plan& plan);

}  // namespace retrace::porter
