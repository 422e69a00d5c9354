// QBasic evaluates operands from left to right, and C++ in any order. This finds where the order changes the
// result.
#pragma once

#include "porter/plan/marks.hpp"

namespace retrace::porter {

struct Plan;

struct Ordering {
  Marks<Expr> hoisted;  // worked out ahead of its statement, into a temporary
  Marks<Expr> checked;  // its Overflow cannot wait for the conversion
  /// Elements that are passed as a copy. Any other is passed by reference, since the program could not tell.
  Marks<Expr> copied_back;

  bool hoists_in(const Expr& expr) const {
    return any_part(expr, [this](const Expr& part) { return hoisted(part); });
  }
  /// Whether an operand stands for a variable, and not for its present value.
  bool is_by_reference(const Expr& expr) const {
    if (expr.passing == Expr::Passing::none) return is_place(expr.wanted) || expr.is_string_variable();
    return expr.passing != Expr::Passing::value && !copied_back(expr);
  }
};

Ordering order_operands(const Plan& plan);

}  // namespace retrace::porter
