// Maths, conversion between number types, and random numbers.
#pragma once

#include <retrace/basic/operators.hpp>

namespace qb {

namespace detail {

Wide sine(Wide angle);
Wide cosine(Wide angle);
Wide tangent(Wide angle);
Wide arctangent(Wide value);
Wide square_root(Wide value);
Wide logarithm(Wide value);
Wide exponential(Wide value);
Wide round_down(Wide value);
Wide round_towards_zero(Wide value);

/// A SINGLE for an INTEGER or a SINGLE, a DOUBLE for a LONG or a DOUBLE.
template <Wide (*function)(Wide), class T>
RealResult real_function(const T& argument) {
  const RealResult x = real_operand(argument);
  return {function(x.value), x.is_double};
}

template <Wide (*function)(Wide), class T>
auto without_fraction(const T& argument) {
  if constexpr (Operand<T>::is_whole) {
    retrace::charge(value_cost::whole_step);
    return whole_operand(argument);
  } else {
    return real_function<function>(argument);
  }
}

template <class T>
auto magnitude(const T& argument) {
  const auto x = operand_with<T>(argument);
  auto positive = x;
  positive.value = x.value < 0 ? x.value : -x.value;
  return negate(positive);
}

template <class T>
Integer sign(const T& argument) {
  const auto x = operand_with<T>(argument).value;
  if constexpr (!Operand<T>::is_whole) retrace::charge(value_cost::real_sign);
  return (x > 0) - (x < 0);
}

}  // namespace detail

// clang-format off
template <Numeric T> RealResult SIN(const T& x) { return detail::real_function<detail::sine>(x); }
template <Numeric T> RealResult COS(const T& x) { return detail::real_function<detail::cosine>(x); }
template <Numeric T> RealResult TAN(const T& x) { return detail::real_function<detail::tangent>(x); }
template <Numeric T> RealResult ATN(const T& x) { return detail::real_function<detail::arctangent>(x); }
template <Numeric T> RealResult SQR(const T& x) { return detail::real_function<detail::square_root>(x); }
template <Numeric T> RealResult LOG(const T& x) { return detail::real_function<detail::logarithm>(x); }
template <Numeric T> RealResult EXP(const T& x) { return detail::real_function<detail::exponential>(x); }

// These three keep the type of their argument.
template <Numeric T> auto INT(const T& x) { return detail::without_fraction<detail::round_down>(x); }
template <Numeric T> auto FIX(const T& x) { return detail::without_fraction<detail::round_towards_zero>(x); }
template <Numeric T> auto ABS(const T& x) { return detail::magnitude(x); }
template <Numeric T> Integer SGN(const T& x) { return detail::sign(x); }

// CINT and CLNG round a half to even. CSNG and CDBL change only the type: rounding waits for the store.
template <Numeric T> Integer CINT(const T& x) { return detail::whole_operand(x); }
template <Numeric T> Long CLNG(const T& x) { return detail::whole_operand(x); }
template <Numeric T> RealResult CSNG(const T& x) { return {detail::real_operand(x).value, false}; }
template <Numeric T> RealResult CDBL(const T& x) { return {detail::real_operand(x).value, true}; }
// clang-format on

Single RND();                 // RND
Single RND(Number n);         // RND(n): 0 repeats the last number, a negative n seeds
void RANDOMIZE(Number seed);  // RANDOMIZE seed

}  // namespace qb
