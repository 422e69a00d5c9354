// A real result worked out in plain doubles, with a bound on how far that is from the x87's answer.
//
// The x87 is slow, and most results end up in a SINGLE, in a whole number or in a comparison, where the
// last bits almost never matter. So an expression is worked out both ways, and the estimate is used
// whenever the bound proves that it gives the same. An optimiser leaves the x87's part on the rare path.
#pragma once

#include <retrace/emu/meter.hpp>

namespace qb::detail {

RETRACE_INLINE constexpr double absolute(double value) {
#ifdef __GNUC__
  return __builtin_fabs(value);  // <cmath> would double the time to compile a port
#else
  return value < 0 ? -value : value;
#endif
}

struct Estimate {
  double value;
  double scale;     // what the value would be if nothing cancelled; each rounding loses 2^-53 of it at most
  float roundings;  // 0: exactly a SINGLE. 1: one operation on such

  static constexpr double against_underflow = 0x1p-960;

  RETRACE_INLINE static constexpr Estimate of_single(double value) { return {value, absolute(value), 0}; }
  RETRACE_INLINE static constexpr Estimate near(double value) {
    return {value, absolute(value) + against_underflow, 2};
  }

  /// Decides nothing, so that an optimiser leaves only the x87's part.
  RETRACE_INLINE static constexpr Estimate none() { return {0, __builtin_inf(), 2}; }

  /// Eight times the worst case, which covers the x87's roundings and those made in using this.
  RETRACE_INLINE constexpr double error() const { return scale * (roundings * 0x1p-50); }

  /// Whether the x87's answer is sure to round to the same finite SINGLE as the value does.
  RETRACE_INLINE constexpr bool decides_single() const {
    // One operation on SINGLEs rounds the same by way of any format that is more than twice as wide.
    if (roundings <= 1) return absolute(value) < 0x1p127;
    // Rounding keeps order, so what both ends round to, all between them does. Infinities differ by NaN.
    return static_cast<float>(value + error()) - static_cast<float>(value - error()) == 0;
  }

  RETRACE_INLINE constexpr Estimate negated() const { return {-value, scale, roundings}; }
  RETRACE_INLINE constexpr Estimate plus(Estimate other) const {
    return {value + other.value, scale + other.scale, roundings + other.roundings + 1};
  }
  RETRACE_INLINE constexpr Estimate times(Estimate other) const {
    const float count = roundings + other.roundings + 1;
    const double size = scale * other.scale;
    return {value * other.value, count <= 1 ? size : size + against_underflow, count};
  }
  RETRACE_INLINE constexpr Estimate over_single(double divisor) const {
    const double quotient = value / divisor;
    if (roundings == 0) return {quotient, absolute(quotient), 1};
    return {quotient, scale / absolute(divisor) + against_underflow, roundings + 1};
  }
};

}  // namespace qb::detail
