// Expressions as closures.
#pragma once

#include "image.hpp"

namespace retrace::interpreter {

Compiled compile(const Context& context, const Expr& expr);

// A number of the other kind is converted, at the API's price.
Whole compile_whole(const Context& context, const Expr& expr);
Real compile_real(const Context& context, const Expr& expr);
Text compile_text(const Context& context, const Expr& expr);

/// With its Overflow now, where the conversion that it is meant for comes later.
Compiled compile_fitting(const Context& context, const Expr& expr);
Whole as_whole(Compiled number);
Real as_real(Compiled number);

/// As what a variable of that type takes.
template <class Variable>
auto as_operand_of(Compiled number) {
  if constexpr (qb::detail::Operand<Variable>::is_whole) {
    return as_whole(std::move(number));
  } else {
    return as_real(std::move(number));
  }
}

/// Whether it is a real variable's value, or a function's, of just that type. That is copied unchecked.
template <class Variable>
bool is_copy_of(const Compiled& number, const Expr& expr) {
  const auto* real = std::get_if<Real>(&number);
  return real != nullptr && real->load != 0 && element_of(expr.type).type == Variable::type;
}

template <class Variable>
Variable as_it_is(qb::Wide value) {
  Variable variable;
  variable.set(static_cast<decltype(variable.value())>(value));
  return variable;
}

/// The test of an IF or a loop. It gives 0 if that holds, else 1.
Action compile_condition(const Context& context, const Expr& expr);

/// A number of either kind, as it is.
class NumberCode {
 public:
  NumberCode(const Context& context, const Expr& expr);

  /// As an argument of the API.
  qb::Number operator()(Locals locals) const {
    return whole_.code ? qb::Number(whole_.unfetched(locals)) : real_(locals);
  }
  /// To make a variable with, which takes no time.
  qb::Number unfetched(Locals locals) const {
    return whole_.code ? qb::Number(whole_.unfetched(locals)) : real_.unfetched(locals);
  }
  int real_load() const { return real_.load; }

 private:
  Whole whole_;
  Real real_;
};

qb::String in_code_page(std::string_view utf8);

}  // namespace retrace::interpreter
