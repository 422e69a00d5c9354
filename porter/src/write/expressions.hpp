// Expressions and types as C++.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "plan/plan.hpp"

namespace retrace::porter {

std::string cpp_type(const Type& type, const Names& names);
std::string cpp_call(std::string_view name, const std::vector<std::string>& arguments);

/// Writes the expressions of one statement. Ask for them in the order in which QBasic evaluates them.
class Expressions {
 public:
  Expressions(const Plan& plan, const Procedure* procedure) : plan_(plan), procedure_(procedure) {}

  /// As an argument, or the right side of an assignment.
  std::string value(const Expr& expr);
  std::vector<std::string> values(std::span<const Expr> list);
  /// As a BASIC number even if it is a bare literal, so that testing it is a statement.
  std::string test(const Expr& expr, bool negated = false);
  /// As an operand of << or >>.
  std::string item(const Expr& expr);
  /// Of a CONST or a static array's bound.
  std::string constant(const Expr& expr);
  std::string bounds(const Expr& array);
  std::string sub_call(const Expr& call);
  /// What the function returns.
  std::string result() const;
  /// The name of a DEF FN or subroutine, which a procedure may have to qualify.
  std::string in_module(const std::string& name) const;

  /// The declarations that must run before what has been written so far: `const auto t1 = RND()`.
  std::vector<std::string> take_hoisted() { return std::exchange(hoisted_, {}); }
  /// Puts those into the expression, by way of a lambda.
  std::string self_contained(const std::string& expression, std::string_view returns = {});

 private:
  /// C++'s levels, tightest first.
  enum Level { primary, prefix, product, sum, shift, relation, equality, bit_and, bit_xor, bit_or };
  struct Text {
    std::string code;
    Level level = primary;
  };

  static Text cpp_operator(Operator op);
  Text write(const Expr& expr, bool typed = false);
  Text bare(const Expr& expr, bool typed = false);
  Text in_place(const Expr& expr, bool typed);
  Text binary(const Expr& expr);
  std::string function_call(const Expr& call);
  std::string word(const Expr& expr);
  static std::string within(Level limit, const Text& text) {
    return text.level <= limit ? text.code : '(' + text.code + ')';
  }

  const Plan& plan_;
  const Procedure* procedure_;
  std::vector<std::string> hoisted_;
  int next_temporary_ = 1;
};

}  // namespace retrace::porter
