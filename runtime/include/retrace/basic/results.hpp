// The values inside an expression, and how they are rounded when they leave it.
#pragma once

#include <cstdint>
#include <cstring>
#include <retrace/basic/conversions.hpp>
#include <retrace/basic/error.hpp>
#include <retrace/basic/estimate.hpp>
#include <retrace/basic/value_costs.hpp>
#include <retrace/basic/wide.hpp>
#include <retrace/emu/meter.hpp>
#include <type_traits>

namespace qb {

/// An INTEGER or LONG result. Which of the two is not in the C++ type, because a plain `int` is either,
/// by its size, as a BASIC literal is. An optimiser folds the flag away.
struct WholeResult {
  std::int32_t value;
  bool is_long;

  explicit operator bool() const {
    retrace::statement(detail::value_cost::test_whole);
    return value != 0;
  }
  constexpr operator std::int32_t() const { return value; }
};

/// A SINGLE or DOUBLE result. Both keep all their bits until they are stored or printed.
struct RealResult : conversions::Real<RealResult> {
  RETRACE_INLINE constexpr RealResult(Wide wide, bool is_a_double, detail::Estimate quick)
      : value(wide), estimate(quick), is_double(is_a_double) {}
  RETRACE_INLINE constexpr RealResult(Wide wide, bool is_a_double)
      : RealResult(wide, is_a_double, detail::Estimate::near(static_cast<double>(wide))) {}

  Wide value;
  detail::Estimate estimate;
  bool is_double;

  explicit operator bool() const {
    retrace::statement(detail::value_cost::test_real);
    return value != 0;
  }

 private:
  friend Real;
  template <class Plain>
  constexpr Plain converted() const;
};

namespace detail {

RETRACE_INLINE constexpr bool fits_integer(std::int64_t value) { return value >= -32768 && value <= 32767; }

RETRACE_INLINE constexpr std::int16_t narrow_to_integer(std::int32_t value) {
  if (static_cast<std::int16_t>(value) != value) raise(error::overflow);
  return static_cast<std::int16_t>(value);
}

RETRACE_INLINE constexpr std::int32_t narrow_to_long(std::int64_t value) {
  if (static_cast<std::int32_t>(value) != value) raise(error::overflow);
  return static_cast<std::int32_t>(value);
}

RETRACE_INLINE constexpr std::int32_t round_to_long(Wide value) {
  // This goes through double, because the x87 would have to change its rounding mode to truncate.
  const auto rounded = static_cast<double>(round_to_even(value));
  if (!(rounded >= -2147483648.0 && rounded <= 2147483647.0)) raise(error::overflow);
  return static_cast<std::int32_t>(rounded);
}

/// A value that is already infinite may be stored. Only a NaN, or a finite value that rounds to infinity,
/// overflows.
template <class Real>
RETRACE_INLINE constexpr bool overflows(Real rounded, Wide value) {
  return !(rounded * 0 == 0) && rounded != value;
}

template <class Real>
RETRACE_INLINE constexpr Real round_to_real(Wide value) {
  const auto rounded = static_cast<Real>(value);
  if (overflows(rounded, value)) raise(error::overflow);
  return rounded;
}

RETRACE_INLINE constexpr std::int32_t round_to_long(const RealResult& result) {
  if (result.estimate.decides_long()) [[likely]] {
    return static_cast<std::int32_t>(result.estimate.nearest_whole());
  }
  return round_to_long(result.value);
}

RETRACE_INLINE constexpr float round_to_single(const RealResult& result) {
  if (result.estimate.decides_single()) [[likely]] {
    return static_cast<float>(result.estimate.value);
  }
  return round_to_real<float>(result.value);
}

/// Any C++ integer type, but no character.
template <class T>
concept PlainWhole = std::is_integral_v<T> && !std::is_same_v<T, char>;

template <class T>
concept PlainEnum = std::is_enum_v<T> && std::is_convertible_v<T, int>;

template <class T>
concept WideOrLongDouble = std::is_same_v<T, Wide> || std::is_same_v<T, long double>;

template <PlainWhole T>
RETRACE_INLINE constexpr WholeResult result_of(T plain) {
  if constexpr (std::is_same_v<T, bool>) {
    return {plain ? -1 : 0, false};
  } else {
    const auto value = static_cast<std::int32_t>(plain);
    if constexpr (sizeof(T) >= sizeof value && !std::is_same_v<T, std::int32_t>) {
      if (static_cast<T>(value) != plain || (std::is_unsigned_v<T> && value < 0)) raise(error::overflow);
    }
    return {value, !fits_integer(value)};
  }
}

template <PlainEnum T>
RETRACE_INLINE constexpr WholeResult result_of(T plain) {
  return result_of(static_cast<std::int64_t>(plain));
}

RETRACE_INLINE constexpr RealResult result_of(float plain) {
  return {plain, false, Estimate::of_single(plain)};
}
RETRACE_INLINE constexpr RealResult result_of(double plain) { return {plain, true, Estimate::near(plain)}; }
template <WideOrLongDouble T>
RETRACE_INLINE constexpr RealResult result_of(T plain) {
  return {plain, true};
}
RETRACE_INLINE constexpr WholeResult result_of(const WholeResult& result) { return result; }
RETRACE_INLINE constexpr RealResult result_of(const RealResult& result) { return result; }

/// What a variable of the given C++ representation holds after taking the result.
template <class Stored>
RETRACE_INLINE constexpr Stored stored_as(WholeResult result) {
  if constexpr (std::is_same_v<Stored, std::int16_t>) {
    return narrow_to_integer(result.value);
  } else {
    return static_cast<Stored>(result.value);
  }
}

template <class Stored>
RETRACE_INLINE constexpr Stored stored_as(RealResult result) {
  if constexpr (std::is_integral_v<Stored>) {
    return stored_as<Stored>(WholeResult{round_to_long(result), true});
  } else if constexpr (std::is_same_v<Stored, float>) {
    return round_to_single(result);
  } else {
    return round_to_real<Stored>(result.value);
  }
}

}  // namespace detail

template <class Plain>
constexpr Plain RealResult::converted() const {
  return detail::stored_as<Plain>(*this);
}

}  // namespace qb
