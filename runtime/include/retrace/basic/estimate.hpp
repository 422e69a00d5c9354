// A real result worked out in plain doubles, with a bound on how far that is from the x87's answer.
//
// The x87 is slow, and most results end up in a SINGLE, in a whole number or in a comparison, where the
// last bits almost never matter. So an expression is worked out both ways, and the estimate is used
// whenever the bound proves that it gives the same. An optimiser leaves the x87's part on the rare path.
#pragma once

#include <cstdint>
#include <retrace/emu/meter.hpp>

namespace qb::detail {

/// This avoids <cmath>, which would take `y1` and other names away from programs.
RETRACE_INLINE constexpr double absolute(double value) { return __builtin_fabs(value); }

struct Estimate {
  double value;
  double scale;     // what the value would be if nothing cancelled; each rounding loses 2^-53 of it at most
  float roundings;  // 0 for a value that is exactly a SINGLE, and 1 after one operation on such values
  int digits = inexact;     // the most binary digits that it can have; up to 53 it is exact
  bool is_nearest = false;  // no double is nearer to the true result

  static constexpr int inexact = 54;
  static constexpr double against_underflow = 0x1p-960;

  RETRACE_INLINE static constexpr Estimate of_single(double value, int digits = 24) {
    return {value, absolute(value), 0, digits, true};
  }
  /// A product with a small literal, as in 2 * x * y, is still exact.
  RETRACE_INLINE static constexpr Estimate of_integer(int value) {
    return of_single(value, __builtin_constant_p(value) && value >= 0 && value < 32 ? 5 : 16);
  }
  RETRACE_INLINE static constexpr Estimate near(double value) {
    return {value, absolute(value) + against_underflow, 2};
  }
  /// An estimate that never decides a result, so that the optimiser keeps only the x87's calculation.
  RETRACE_INLINE static constexpr Estimate none() { return {0, __builtin_inf(), 2}; }

  RETRACE_INLINE constexpr bool is_exact() const { return digits < inexact; }

  /// Eight times the worst case, which covers the x87's roundings and those made in using this.
  RETRACE_INLINE constexpr double error() const { return scale * (roundings * 0x1p-50); }

  /// Whether the x87's answer is sure to round to the same finite SINGLE as the value does.
  RETRACE_INLINE constexpr bool decides_single() const {
    // One operation on SINGLEs gives the same SINGLE if it is first rounded to any format more than twice as
    // wide.
    if (roundings <= 1) return absolute(value) < 0x1p127;
    // The nearest double also gives the same SINGLE, if it is in a SINGLE's normal range and not halfway
    // between two.
    if (is_nearest) {
      const auto bits = __builtin_bit_cast(std::uint64_t, value);
      const std::uint64_t exponent = (bits << 1 >> 53) - (1023 - 126);
      const bool is_halfway = (bits & 0x1FFF'FFFF) == 0x1000'0000, is_normal = exponent < 253;
      return is_normal > is_halfway;  // `is_normal && !is_halfway`, with one branch
    }
    // Rounding keeps order. So if both ends of the interval round to the same SINGLE, all values between them
    // do. The difference of two infinities is a NaN, which fails the test.
    return static_cast<float>(value + error()) - static_cast<float>(value - error()) <= 0;
  }

  RETRACE_INLINE constexpr double nearest_whole() const { return (value + 0x1.8p52) - 0x1.8p52; }
  /// Whether the x87's answer is sure to round to that, and it fits a LONG.
  RETRACE_INLINE constexpr bool decides_long() const {
    return (roundings == 0 || absolute(value - nearest_whole()) + error() < 0.5) &&
           absolute(nearest_whole()) < 0x1p31;
  }

  /// Whether the x87's two answers are sure to compare as the values do.
  RETRACE_INLINE constexpr bool decides_order(Estimate other) const {
    const Estimate difference = plus(other.negated());
    // Rounding keeps order. So if the nearest double differs from an exact value, the true result lies on the
    // same side of it.
    const double doubt = is_nearest && other.is_exact() ? 0 : difference.error();
    return difference.roundings <= 1 || absolute(difference.value) > doubt;
  }

  RETRACE_INLINE constexpr Estimate negated() const { return {-value, scale, roundings, digits, is_nearest}; }
  RETRACE_INLINE constexpr Estimate plus(Estimate other) const {
    return {value + other.value, scale + other.scale, roundings + other.roundings + 1, inexact,
            is_exact() && other.is_exact()};
  }
  RETRACE_INLINE constexpr Estimate times(Estimate other) const {
    const float count = roundings + other.roundings + 1;
    const double size = scale * other.scale;
    return {value * other.value, count <= 1 ? size : size + against_underflow, count,
            is_exact() ? digits + other.digits : inexact, is_exact() && other.is_exact()};
  }
  RETRACE_INLINE constexpr Estimate over_single(double divisor) const {
    const double quotient = value / divisor;
    if (roundings == 0) return {quotient, absolute(quotient), 1};
    return {quotient, scale / absolute(divisor) + against_underflow, roundings + 1};
  }
};

}  // namespace qb::detail
