// Expressions and types as C++.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "names.hpp"

namespace retrace::porter {

std::string cpp_type(const Type& type);

/// Writes the expressions of one statement. Ask for them in the order in which QBasic evaluates them.
class Expressions {
 public:
  Expressions(const Names& names, const Procedure* procedure) : names_(names), procedure_(procedure) {}

  /// As an argument, or the right side of an assignment.
  std::string value(const Expr& expr);
  std::vector<std::string> values(std::span<const Expr> list);
  /// As a BASIC number even if it is a bare literal, so that testing it is a statement.
  std::string test(const Expr& expr, bool negated = false);
  /// As an operand of << or >>.
  std::string item(const Expr& expr);
  std::string bounds(const Expr& array, int option_base);
  /// The name of a DEF FN or subroutine, which a procedure may have to qualify.
  std::string in_module(const std::string& name) const;

  /// Puts what was hoisted so far before a statement: `{ const auto t1 = RND(); statement; }`.
  std::vector<std::string> take_hoisted() { return std::exchange(hoisted_, {}); }
  /// The same for an expression, by way of a lambda.
  std::string self_contained(const std::string& expression);

 private:
  /// C++'s levels, tightest first.
  enum Level { primary, prefix, product, sum, shift, relation, equality, bit_and, bit_xor, bit_or };
  struct Text {
    std::string code;
    Level level = primary;
  };

  Text write(const Expr& expr, char literal_suffix = 0);
  Text in_place(const Expr& expr, char literal_suffix);
  Text unary(const Expr& expr, char literal_suffix);
  Text binary(const Expr& expr);
  std::string call(const Expr& expr);
  std::string word(const Expr& expr);
  static std::string within(Level limit, const Text& text) {
    return text.level <= limit ? text.code : '(' + text.code + ')';
  }

  const Names& names_;
  const Procedure* procedure_;
  std::vector<std::string> hoisted_;
  int next_temporary_ = 1;
};

}  // namespace retrace::porter
