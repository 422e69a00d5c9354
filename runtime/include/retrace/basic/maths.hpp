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
RETRACE_INLINE RealResult real_function(const T& argument) {
  const RealResult x = real_operand(argument);
  return {function(x.value), x.is_double};
}

template <Wide (*function)(Wide), class T>
RETRACE_INLINE auto without_fraction(const T& argument) {
  if constexpr (Operand<T>::is_whole) {
    retrace::charge(value_cost::whole_step);
    return whole_operand(argument);
  } else {
    return real_function<function>(argument);
  }
}

RETRACE_INLINE WholeResult magnitude(WholeResult x) {
  return negate(WholeResult{x.value < 0 ? x.value : -x.value, x.is_long});
}

RETRACE_INLINE RealResult magnitude(RealResult x) {
  retrace::charge(value_cost::real_negate);
  x.estimate.value = absolute(x.estimate.value);
  return {x.value < 0 ? -x.value : x.value, x.is_double, x.estimate};
}

RETRACE_INLINE RealResult retyped(RealResult x, bool is_double) { return {x.value, is_double, x.estimate}; }

template <class T>
RETRACE_INLINE Integer sign(const T& argument) {
  const auto x = operand_with<T>(argument).value;
  if constexpr (!Operand<T>::is_whole) retrace::charge(value_cost::real_sign);
  return (x > 0) - (x < 0);
}

}  // namespace detail

template <Numeric T>
RETRACE_INLINE RealResult SIN(const T& x) {
  return detail::real_function<detail::sine>(x);
}
template <Numeric T>
RETRACE_INLINE RealResult COS(const T& x) {
  return detail::real_function<detail::cosine>(x);
}
template <Numeric T>
RETRACE_INLINE RealResult TAN(const T& x) {
  return detail::real_function<detail::tangent>(x);
}
template <Numeric T>
RETRACE_INLINE RealResult ATN(const T& x) {
  return detail::real_function<detail::arctangent>(x);
}
template <Numeric T>
RETRACE_INLINE RealResult SQR(const T& x) {
  return detail::real_function<detail::square_root>(x);
}
template <Numeric T>
RETRACE_INLINE RealResult LOG(const T& x) {
  return detail::real_function<detail::logarithm>(x);
}
template <Numeric T>
RETRACE_INLINE RealResult EXP(const T& x) {
  return detail::real_function<detail::exponential>(x);
}

// These three keep the type of their argument.
template <Numeric T>
RETRACE_INLINE auto INT(const T& x) {
  return detail::without_fraction<detail::round_down>(x);
}
template <Numeric T>
RETRACE_INLINE auto FIX(const T& x) {
  return detail::without_fraction<detail::round_towards_zero>(x);
}
template <Numeric T>
RETRACE_INLINE auto ABS(const T& x) {
  return detail::magnitude(detail::operand_with<T>(x));
}
template <Numeric T>
RETRACE_INLINE Integer SGN(const T& x) {
  return detail::sign(x);
}

// CINT and CLNG round a half to even. CSNG and CDBL change only the type: rounding waits for the store.
template <Numeric T>
RETRACE_INLINE Integer CINT(const T& x) {
  return detail::whole_operand(x);
}
template <Numeric T>
RETRACE_INLINE Long CLNG(const T& x) {
  return detail::whole_operand(x);
}
template <Numeric T>
RETRACE_INLINE RealResult CSNG(const T& x) {
  return detail::retyped(detail::real_operand(x), false);
}
template <Numeric T>
RETRACE_INLINE RealResult CDBL(const T& x) {
  return detail::retyped(detail::real_operand(x), true);
}

Single RND();                 // RND
Single RND(Number n);         // RND(n): 0 repeats the last number, a negative n seeds
void RANDOMIZE(Number seed);  // RANDOMIZE seed

}  // namespace qb
