// BASIC's operators on numbers, with its types, rounding and errors.
//
//   BASIC   a ^ b       -a  a * b  a / b   a \ b        a MOD b   a + b  a - b   = <> < > <= >=
//   C++     POW(a, b)   -a  a * b  a / b   IDIV(a, b)   a % b     a + b  a - b   == != < > <= >=
//
//   BASIC   NOT a   a AND b   a OR b   a XOR b   a EQV b     a IMP b
//   C++     ~a      a & b     a | b    a ^ b     EQV(a, b)   IMP(a, b)
//
// C++'s precedence applies. Between two plain numbers so does its arithmetic: write 1_s / 3, not 1 / 3.
#pragma once

#include <retrace/basic/arithmetic.hpp>

namespace qb {

template <Numeric A, Numeric B>
RETRACE_INLINE auto operator+(const A& a, const B& b) {
  return detail::add(detail::operand_with<B>(a), detail::operand_with<A>(b));
}
template <Numeric A, Numeric B>
RETRACE_INLINE auto operator-(const A& a, const B& b) {
  return detail::subtract(detail::operand_with<B>(a), detail::operand_with<A>(b));
}
template <Numeric A, Numeric B>
RETRACE_INLINE auto operator*(const A& a, const B& b) {
  return detail::multiply(detail::operand_with<B>(a), detail::operand_with<A>(b));
}
template <Numeric A, Numeric B>
RETRACE_INLINE RealResult operator/(const A& a, const B& b) {
  return detail::divide(detail::real_operand(a), detail::real_operand(b));
}
template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult IDIV(const A& a, const B& b) {
  return detail::divide_whole(detail::whole_operand(a), detail::whole_operand(b), false);
}
template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult operator%(const A& a, const B& b) {
  return detail::divide_whole(detail::whole_operand(a), detail::whole_operand(b), true);
}
template <Numeric A, Numeric B>
RETRACE_INLINE RealResult POW(const A& a, const B& b) {
  const RealResult base = detail::real_operand(a), exponent = detail::real_operand(b);
  return {detail::power(base.value, exponent.value), base.is_double || exponent.is_double};
}
template <Numeric A>
RETRACE_INLINE auto operator-(const A& a) {
  return detail::negate(detail::operand_with<A>(a));
}
template <Numeric A>
RETRACE_INLINE auto operator+(const A& a) {
  return detail::operand_with<A>(a);
}

template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult operator&(const A& a, const B& b) {
  const WholeResult x = detail::whole_operand(a), y = detail::whole_operand(b);
  return detail::bitwise(x.value & y.value, x, y);
}
template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult operator|(const A& a, const B& b) {
  const WholeResult x = detail::whole_operand(a), y = detail::whole_operand(b);
  return detail::bitwise(x.value | y.value, x, y);
}
template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult operator^(const A& a, const B& b) {
  const WholeResult x = detail::whole_operand(a), y = detail::whole_operand(b);
  return detail::bitwise(x.value ^ y.value, x, y);
}
template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult EQV(const A& a, const B& b) {
  const WholeResult x = detail::whole_operand(a), y = detail::whole_operand(b);
  return detail::bitwise(~(x.value ^ y.value), x, y);
}
template <Numeric A, Numeric B>
RETRACE_INLINE WholeResult IMP(const A& a, const B& b) {
  const WholeResult x = detail::whole_operand(a), y = detail::whole_operand(b);
  return detail::bitwise(~x.value | y.value, x, y);
}
template <Numeric A>
RETRACE_INLINE WholeResult operator~(const A& a) {
  const WholeResult x = detail::whole_operand(a);
  return detail::bitwise(~x.value, x, x);
}

// True is -1 and false is 0. Real numbers are compared unrounded.
template <Numeric A, Numeric B>
RETRACE_INLINE Integer operator==(const A& a, const B& b) {
  const auto both = detail::compare(a, b);
  return both.left == both.right;
}
template <Numeric A, Numeric B>
RETRACE_INLINE Integer operator!=(const A& a, const B& b) {
  const auto both = detail::compare(a, b);
  return both.left != both.right;
}
template <Numeric A, Numeric B>
RETRACE_INLINE Integer operator<(const A& a, const B& b) {
  const auto both = detail::compare(a, b);
  return both.left < both.right;
}
template <Numeric A, Numeric B>
RETRACE_INLINE Integer operator>(const A& a, const B& b) {
  const auto both = detail::compare(a, b);
  return both.left > both.right;
}
template <Numeric A, Numeric B>
RETRACE_INLINE Integer operator<=(const A& a, const B& b) {
  const auto both = detail::compare(a, b);
  return both.left <= both.right;
}
template <Numeric A, Numeric B>
RETRACE_INLINE Integer operator>=(const A& a, const B& b) {
  const auto both = detail::compare(a, b);
  return both.left >= both.right;
}

// Not in BASIC: `a += b` is `a = a + b`.
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator+=(Scalar<Stored>& a, const B& b) {
  return a = a + b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator-=(Scalar<Stored>& a, const B& b) {
  return a = a - b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator*=(Scalar<Stored>& a, const B& b) {
  return a = a * b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator/=(Scalar<Stored>& a, const B& b) {
  return a = a / b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator%=(Scalar<Stored>& a, const B& b) {
  return a = a % b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator&=(Scalar<Stored>& a, const B& b) {
  return a = a & b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator|=(Scalar<Stored>& a, const B& b) {
  return a = a | b;
}
template <class Stored, Numeric B>
RETRACE_INLINE Scalar<Stored>& operator^=(Scalar<Stored>& a, const B& b) {
  return a = a ^ b;
}

// `++a` is `a = a + 1`.
template <class Stored>
RETRACE_INLINE Scalar<Stored>& operator++(Scalar<Stored>& a) {
  return a = a + 1;
}
template <class Stored>
RETRACE_INLINE Scalar<Stored> operator++(Scalar<Stored>& a, int) {
  const Scalar<Stored> before = a;
  ++a;
  return before;
}
template <class Stored>
RETRACE_INLINE Scalar<Stored>& operator--(Scalar<Stored>& a) {
  return a = a - 1;
}
template <class Stored>
RETRACE_INLINE Scalar<Stored> operator--(Scalar<Stored>& a, int) {
  const Scalar<Stored> before = a;
  --a;
  return before;
}

// Compound assignment of a BASIC real number to a C++ variable. With a whole number, C++'s own operators
// work.
template <detail::PlainNumber A, detail::BasicReal B>
A& operator+=(A& a, const B& b) {
  return a = static_cast<A>(a + b);
}
template <detail::PlainNumber A, detail::BasicReal B>
A& operator-=(A& a, const B& b) {
  return a = static_cast<A>(a - b);
}
template <detail::PlainNumber A, detail::BasicReal B>
A& operator*=(A& a, const B& b) {
  return a = static_cast<A>(a * b);
}
template <detail::PlainNumber A, detail::BasicReal B>
A& operator/=(A& a, const B& b) {
  return a = static_cast<A>(a / b);
}

}  // namespace qb
