// Expressions and types as C++.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "porter/plan/plan.hpp"

namespace retrace::porter {

std::string cpp_type(const Type& type, const Names& names);
std::string cpp_call(std::string_view name, const std::vector<std::string>& arguments);
/// An expression with the declarations that must run before it, for where no statement can stand.
std::string in_lambda(const std::vector<std::string>& steps, const std::string& expression,
                      std::string_view returns = {});

/// Writes the expressions of one statement. Ask for them in the order in which QBasic evaluates them.
class Expressions {
 public:
  Expressions(const Plan& plan, const Procedure* procedure, int first_temporary = 1)
      : plan_(plan), procedure_(procedure), next_temporary_(first_temporary) {}

  /// Writes an argument, or the right side of an assignment.
  std::string value(const Expr& expr);
  std::vector<std::string> values(std::span<const Expr> list);
  /// Writes a condition. Even a bare literal becomes a BASIC number, so that testing it takes a statement's
  /// time.
  std::string test(const Expr& expr, bool negated = false);
  /// Writes a condition as an operand of &&.
  std::string condition_part(const Expr& expr) { return within(equality, bare(expr, true)); }
  /// Writes an operand of << or >>.
  std::string item(const Expr& expr);
  /// Writes the value of a CONST, or a bound of a static array.
  std::string constant(const Expr& expr);
  std::string bounds(const Expr& array);
  std::string sub_call(const Expr& call);
  /// The name by which the procedure is called here.
  std::string callee_name(const Procedure& callee) const;
  /// The expression that the function returns.
  std::string result() const;
  /// The name of a subroutine, which a procedure may have to qualify.
  std::string in_module(const std::string& name) const;

  /// The declarations that must run before what has been written so far: `const auto t1 = RND()`.
  std::vector<std::string> take_hoisted() { return std::exchange(hoisted_, {}); }
  int next_temporary() const { return next_temporary_; }
  /// Wraps the expression and its pending declarations in a lambda.
  std::string self_contained(const std::string& expression, std::string_view returns = {});

 private:
  /// C++'s levels of precedence.
  enum Level { primary, prefix, product, sum, shift, relation, equality, bit_and, bit_xor, bit_or };
  struct Text {
    std::string code;
    Level level = primary;
  };

  static Text cpp_operator(Operator op);
  Text write(const Expr& expr, bool typed = false);
  Text bare(const Expr& expr, bool typed = false);
  Text in_place(const Expr& expr, bool typed);
  Text binary(const Expr& expr, bool opposite = false);
  bool has_opposite(const Expr& expr) const;
  Text opposite_of(const Expr& expr);
  std::string argument(const Expr& arg, const Symbol& parameter);
  std::string machine_code_call(const Expr& call);
  std::string function_call(const Expr& call);
  std::string word(const Expr& expr);
  /// Adds parentheses if the text binds more loosely than `limit`.
  static std::string within(Level limit, const Text& text);
  /// The loosest level that an operand of such an operator may have without parentheses.
  static Level loosest_operand_of(Level level);

  const Plan& plan_;
  const Procedure* procedure_;
  std::vector<std::string> hoisted_;
  int next_temporary_;
};

}  // namespace retrace::porter
