// The rules behind operators.hpp: result types, errors and costs.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb::detail {

/// An operand as a real number. A LONG needs a DOUBLE to hold it.
template <class T>
RealResult real_operand(const T& operand) {
  retrace::charge(fetch_cost<T, false>);
  const auto result = result_of(operand);
  if constexpr (Operand<T>::is_whole) {
    return {static_cast<Wide>(result.value), result.is_long};
  } else {
    return result;
  }
}

/// An operand as a whole number. A real one is rounded to a LONG.
template <class T>
WholeResult whole_operand(const T& operand) {
  retrace::charge(fetch_cost<T, true>);
  if constexpr (Operand<T>::is_whole) {
    return result_of(operand);
  } else {
    return {round_to_long(result_of(operand).value), true};
  }
}

/// An operand as it meets another: whole only if both are.
template <class Other, class T>
auto operand_with(const T& operand) {
  if constexpr (Operand<T>::is_whole && Operand<Other>::is_whole) {
    return whole_operand(operand);
  } else {
    return real_operand(operand);
  }
}

inline WholeResult whole_result(std::int64_t value, bool is_long, int long_cost) {
  retrace::charge(is_long ? long_cost : value_cost::whole_step);
  if (is_long) return {narrow_to_long(value), true};
  return {narrow_to_integer(static_cast<std::int32_t>(value)), false};
}

inline WholeResult add(WholeResult a, WholeResult b) {
  return whole_result(std::int64_t{a.value} + b.value, a.is_long || b.is_long, value_cost::long_add);
}
inline WholeResult subtract(WholeResult a, WholeResult b) {
  return whole_result(std::int64_t{a.value} - b.value, a.is_long || b.is_long, value_cost::long_add);
}
inline WholeResult multiply(WholeResult a, WholeResult b) {
  return whole_result(std::int64_t{a.value} * b.value, a.is_long || b.is_long, value_cost::long_multiply);
}
inline WholeResult negate(WholeResult a) {
  return whole_result(-std::int64_t{a.value}, a.is_long, value_cost::long_add);
}

/// `\` or MOD. QBasic calls -32768 \ -1 a division by zero, and lets the same thing pass in a LONG.
inline WholeResult divide_whole(WholeResult a, WholeResult b, bool remainder) {
  const bool is_long = a.is_long || b.is_long;
  retrace::charge(is_long ? value_cost::long_divide : value_cost::whole_step);
  if (b.value == 0 || (b.value == -1 && a.value == -32768 && !is_long)) raise(error::division_by_zero);
  if (b.value == -1) return {remainder ? 0 : static_cast<std::int32_t>(-std::int64_t{a.value}), is_long};
  return {remainder ? a.value % b.value : a.value / b.value, is_long};
}

/// The result of AND, OR, XOR, EQV or IMP.
inline WholeResult bitwise(std::int32_t bits, WholeResult a, WholeResult b) {
  const bool is_long = a.is_long || b.is_long;
  retrace::charge(is_long ? value_cost::long_add : value_cost::whole_step);
  return {bits, is_long};
}

inline RealResult add(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_add);
  return {a.value + b.value, a.is_double || b.is_double};
}
inline RealResult subtract(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_subtract);
  return {a.value - b.value, a.is_double || b.is_double};
}
inline RealResult multiply(RealResult a, RealResult b) {
  const bool is_double = a.is_double || b.is_double;
  retrace::charge(is_double ? value_cost::double_multiply : value_cost::single_multiply);
  return {a.value * b.value, is_double};
}
inline RealResult negate(RealResult a) {
  retrace::charge(value_cost::real_negate);
  return {-a.value, a.is_double};
}
inline RealResult divide(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_divide);
  if (b.value == 0) raise(a.value == 0 ? error::overflow : error::division_by_zero);
  return {a.value / b.value, a.is_double || b.is_double};
}

Wide power(Wide base, Wide exponent);

template <class Value>
struct Compared {
  Value left, right;
};

inline Compared<std::int32_t> compared(WholeResult a, WholeResult b) {
  retrace::charge(a.is_long || b.is_long ? value_cost::long_compare : value_cost::whole_compare);
  return {a.value, b.value};
}
inline Compared<Wide> compared(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_compare);
  return {a.value, b.value};
}

template <class A, class B>
auto compare(const A& a, const B& b) {
  return compared(operand_with<B>(a), operand_with<A>(b));
}

}  // namespace qb::detail
