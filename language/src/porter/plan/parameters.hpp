// BASIC passes every variable by reference. This finds where C++ can take a plain value instead.
#pragma once

#include <vector>

#include "porter/plan/effects.hpp"

namespace retrace::porter {

struct Plan;

/// The parameters that something else may change during their procedure's call, by another name.
Marks<Symbol> find_aliased(const Plan& plan);

/// For each parameter, the long-lived variables that it may stand for.
using Referents = std::unordered_map<const Symbol*, Effects::Variables>;
Referents find_referents(const Plan& plan);

struct Parameters {
  /// For each parameter, whether it takes a temporary: `Single&& n`.
  using Overload = std::vector<bool>;

  Marks<Symbol> by_value;
  /// The overloads of each procedure that changes a parameter, and gets a variable for it in some calls and
  /// an expression in others.
  std::unordered_map<const Procedure*, std::vector<Overload>> overloads;
};

Parameters plan_parameters(const Plan& plan);

}  // namespace retrace::porter
