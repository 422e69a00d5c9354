// The rules behind operators.hpp: result types, errors and costs.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb::detail {

/// An operand as a real number. A LONG needs a DOUBLE to hold it.
template <class T>
RETRACE_INLINE RealResult real_operand(const T& operand) {
  retrace::charge(fetch_cost<T, false>);
  const auto result = result_of(operand);
  if constexpr (Operand<T>::is_whole) {
    const double exact = result.value;
    return {static_cast<Wide>(exact), result.is_long,
            result.is_long ? Estimate::near(exact) : Estimate::of_integer(result.value)};
  } else {
    return result;
  }
}

/// An operand as a whole number. A real one is rounded to a LONG.
template <class T>
RETRACE_INLINE WholeResult whole_operand(const T& operand) {
  retrace::charge(fetch_cost<T, true>);
  if constexpr (Operand<T>::is_whole) {
    return result_of(operand);
  } else {
    return {round_to_long(result_of(operand)), true};
  }
}

/// Prepares an operand for an operation with an `Other`. It stays whole only if both are whole.
template <class Other, class T>
RETRACE_INLINE auto operand_with(const T& operand) {
  if constexpr (Operand<T>::is_whole && Operand<Other>::is_whole) {
    return whole_operand(operand);
  } else {
    return real_operand(operand);
  }
}

RETRACE_INLINE WholeResult whole_result(std::int64_t value, bool is_long, int long_cost) {
  retrace::charge(is_long ? long_cost : value_cost::whole_step);
  if (is_long) return {narrow_to_long(value), true};
  return {narrow_to_integer(static_cast<std::int32_t>(value)), false};
}

RETRACE_INLINE WholeResult add(WholeResult a, WholeResult b) {
  return whole_result(std::int64_t{a.value} + b.value, a.is_long || b.is_long, value_cost::long_add);
}
RETRACE_INLINE WholeResult subtract(WholeResult a, WholeResult b) {
  return whole_result(std::int64_t{a.value} - b.value, a.is_long || b.is_long, value_cost::long_add);
}
RETRACE_INLINE WholeResult multiply(WholeResult a, WholeResult b) {
  return whole_result(std::int64_t{a.value} * b.value, a.is_long || b.is_long, value_cost::long_multiply);
}
RETRACE_INLINE WholeResult negate(WholeResult a) {
  return whole_result(-std::int64_t{a.value}, a.is_long, value_cost::long_add);
}

/// `\` or MOD. QBasic reports -32768 \ -1 as a division by zero, but raises no error for the same case in a
/// LONG.
RETRACE_INLINE WholeResult divide_whole(WholeResult a, WholeResult b, bool remainder) {
  const bool is_long = a.is_long || b.is_long;
  retrace::charge(is_long ? value_cost::long_divide : value_cost::whole_step);
  if (b.value == 0 || (b.value == -1 && a.value == -32768 && !is_long)) raise(error::division_by_zero);
  if (b.value == -1) return {remainder ? 0 : static_cast<std::int32_t>(-std::int64_t{a.value}), is_long};
  return {remainder ? a.value % b.value : a.value / b.value, is_long};
}

/// The result of AND, OR, XOR, EQV or IMP.
RETRACE_INLINE WholeResult bitwise(std::int32_t bits, WholeResult a, WholeResult b) {
  const bool is_long = a.is_long || b.is_long;
  retrace::charge(is_long ? value_cost::long_add : value_cost::whole_step);
  return {bits, is_long};
}

RETRACE_INLINE RealResult add(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_add);
  return {a.value + b.value, a.is_double || b.is_double, a.estimate.plus(b.estimate)};
}
RETRACE_INLINE RealResult subtract(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_subtract);
  return {a.value - b.value, a.is_double || b.is_double, a.estimate.plus(b.estimate.negated())};
}
RETRACE_INLINE RealResult multiply(RealResult a, RealResult b) {
  const bool is_double = a.is_double || b.is_double;
  retrace::charge(is_double ? value_cost::double_multiply : value_cost::single_multiply);
  return {a.value * b.value, is_double, a.estimate.times(b.estimate)};
}
RETRACE_INLINE RealResult negate(RealResult a) {
  retrace::charge(value_cost::real_negate);
  return {-a.value, a.is_double, a.estimate.negated()};
}
RETRACE_INLINE RealResult divide(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_divide);
  const bool is_double = a.is_double || b.is_double;
  if (b.estimate.roundings == 0 && b.estimate.value != 0) {
    return {a.value / b.value, is_double, a.estimate.over_single(b.estimate.value)};
  }
  if (b.value == 0) raise(a.value == 0 ? error::overflow : error::division_by_zero);
  return {a.value / b.value, is_double};
}

Wide power(Wide base, Wide exponent);

template <class Value>
struct Compared {
  Value left, right;
};

/// Two doubles that compare as the two results do.
RETRACE_INLINE Compared<double> in_order(RealResult a, RealResult b) {
  if (a.estimate.decides_order(b.estimate)) [[likely]] {
    return {a.estimate.value, b.estimate.value};
  }
  return {a.value > b.value ? 1.0 : 0.0, a.value < b.value ? 1.0 : 0.0};
}
RETRACE_INLINE Compared<std::int32_t> in_order(WholeResult a, WholeResult b) { return {a.value, b.value}; }

RETRACE_INLINE Compared<std::int32_t> compared(WholeResult a, WholeResult b) {
  retrace::charge(a.is_long || b.is_long ? value_cost::long_compare : value_cost::whole_compare);
  return in_order(a, b);
}
RETRACE_INLINE Compared<double> compared(RealResult a, RealResult b) {
  retrace::charge(value_cost::real_compare);
  return in_order(a, b);
}

template <class A, class B>
RETRACE_INLINE auto compare(const A& a, const B& b) {
  return compared(operand_with<B>(a), operand_with<A>(b));
}

}  // namespace qb::detail
