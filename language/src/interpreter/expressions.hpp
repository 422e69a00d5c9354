// Expressions as closures.
#pragma once

#include "interpreter/image.hpp"

namespace retrace::interpreter {

Compiled compile(const Context& context, const Expr& expr);

// These convert a number of the other kind, and charge what the API would.
Whole compile_whole(const Context& context, const Expr& expr);
Real compile_real(const Context& context, const Expr& expr);
Text compile_text(const Context& context, const Expr& expr);

/// Compiles a number that is converted later, but must raise its Overflow as soon as it is evaluated.
Compiled compile_fitting(const Context& context, const Expr& expr);
Whole as_whole(Compiled number);
Real as_real(Compiled number);

/// Converts a number to the kind, whole or real, that a variable of that type takes.
template <class Variable>
auto as_operand_of(Compiled number) {
  if constexpr (qb::detail::Operand<Variable>::is_whole) {
    return as_whole(std::move(number));
  } else {
    return as_real(std::move(number));
  }
}

/// Whether the number is the value of a real variable or function of exactly that type. Such a value is
/// copied without a check for overflow.
template <class Variable>
bool is_copy_of(const Compiled& number, const Expr& expr) {
  const auto* real = std::get_if<Real>(&number);
  return real != nullptr && real->load != 0 && element_of(expr.type).type == Variable::type;
}

template <class Variable>
Variable unchecked_variable(qb::Wide value) {
  Variable variable;
  variable.set(static_cast<decltype(variable.value())>(value));
  return variable;
}

/// The test of an IF or a loop. It gives 0 if that holds, else 1.
Action compile_condition(const Context& context, const Expr& expr);

/// A numeric expression that keeps its own kind, whole or real.
class NumberClosure {
 public:
  NumberClosure(const Context& context, const Expr& expr);

  /// Evaluates it as an argument of the API.
  qb::Number operator()(Locals locals) const {
    return whole_.code ? qb::Number(whole_.uncharged(locals)) : real_(locals);
  }
  /// Evaluates it without the charge for fetching, because initialising a variable takes no time.
  qb::Number uncharged(Locals locals) const {
    return whole_.code ? qb::Number(whole_.uncharged(locals)) : real_.uncharged(locals);
  }
  int real_load() const { return real_.load; }

 private:
  Whole whole_;
  Real real_;
};

qb::String in_code_page(std::string_view utf8);

}  // namespace retrace::interpreter
