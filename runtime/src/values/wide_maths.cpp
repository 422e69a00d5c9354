// Each function reduces its argument to a small one, sums a power series to about 90 bits, and rounds once.
#include <array>
#include <retrace/basic/wide_maths.hpp>

#include "values/precise.hpp"

namespace qb::detail {
namespace {

constexpr Precise ln2(false, Uint128{0xB17217F7D1CF79AB} << 64 | 0xC9E3B39803F2F6AF, -128);
constexpr Wide wide_infinity = static_cast<Wide>(Float80::infinity());
constexpr Wide wide_nan = static_cast<Wide>(Float80::indefinite());

/// The coefficients of a power series in units of 2^-127, the highest power first.
using Series = std::array<Uint128, 20>;

template <class Divisor>
constexpr Series reciprocals_of(Divisor divisor) {
  Series series{};
  for (unsigned n = 0; n < series.size(); ++n)
    series[series.size() - 1 - n] = (Uint128{1} << 127) / divisor(n);
  return series;
}

constexpr Series odd_reciprocals = reciprocals_of([](unsigned n) { return 2 * n + 1; });
constexpr Series factorial_reciprocals = reciprocals_of([](unsigned n) {
  std::uint64_t factorial = 1;
  for (; n > 1; --n) factorial *= n;
  return factorial;
});

/// Horner's rule in fixed point. With |x| below a half, every partial sum is between 0 and 2.
constexpr Precise sum_of(const Series& series, const Precise& x) {
  const Uint128 size = x.in_units(-128);
  Uint128 sum = 0;
  for (const Uint128 coefficient : series) {
    const Uint128 rest = high_product(sum, size);
    sum = x.is_negative() ? coefficient - rest : coefficient + rest;
  }
  return {false, sum, -127};
}

constexpr Precise small_arctangent(const Precise& x) { return x * sum_of(odd_reciprocals, -(x * x)); }

/// The arctangents of 0, 1/8, 2/8 and so on to 1. Each is the one before plus a small angle.
constexpr std::array<Precise, 9> arctangents = [] {
  std::array<Precise, 9> table;
  for (int n = 1; n <= 8; ++n) table[n] = table[n - 1] + small_arctangent(Precise(8) / (64 + n * (n - 1)));
  return table;
}();

/// For x from 0 to 1.
Precise arctangent_by_table(const Precise& x) {
  const int eighths = x.times_two_to(3).nearest_int();
  const Precise known = Precise(eighths).times_two_to(-3);
  return arctangents[eighths] + small_arctangent((x - known) / (1 + x * known));
}

/// With x = m * 2^twos and m near 1, the logarithm of m is 2 atanh((m - 1) / (m + 1)).
Precise precise_log(const Precise& x) {
  const int twos = ((x * x).exponent() + 1) >> 1;
  const Precise near_one = x.times_two_to(-twos), ratio = (near_one - 1) / (near_one + 1);
  return twos * ln2 + ratio.times_two_to(1) * sum_of(odd_reciprocals, ratio * ratio);
}

Wide rounded_exp(const Precise& x) {
  if (x.exponent() >= 14) return x.is_negative() ? 0 : wide_infinity;  // far beyond the range of a Wide
  constexpr Precise per_ln2 = 1 / ln2;
  const int twos = (x * per_ln2).nearest_int();
  return sum_of(factorial_reciprocals, x - twos * ln2).times_two_to(twos).rounded();
}

/// Repeated squaring is quicker than a logarithm, and exact wherever the result fits.
Precise whole_power(Precise base, int exponent) {
  Precise product = 1;
  for (int rest = exponent < 0 ? -exponent : exponent; rest != 0; rest /= 2, base = base * base) {
    if (rest % 2 != 0) product = product * base;
  }
  return exponent < 0 ? 1 / product : product;
}

Precise precise(Wide value) { return Precise(as_float80(value)); }
bool is_nan(Wide value) { return as_float80(value).is_nan(); }
bool is_whole_number(Wide value) { return wide_floor(value) == value; }

}  // namespace

Wide wide_floor(Wide value) {
  Wide nearest = round_to_even(value);
  if (!(value > -0x1p62 && value < 0x1p62)) [[unlikely]] {
    if (!(wide_abs(value) < 0x1p63)) return value;
    const Wide no_fraction_left = value < 0 ? -0x1p63 : 0x1p63;
    nearest = (value + no_fraction_left) - no_fraction_left;
  }
  return nearest - static_cast<int>(nearest > value);
}

Wide wide_atan(Wide value) {
  if (value == 0 || is_nan(value)) return value;
  const Precise size = precise(wide_abs(value)), right_angle = arctangents.back().times_two_to(1);
  const Precise angle =
      size.exponent() < 0 ? arctangent_by_table(size) : right_angle - arctangent_by_table(1 / size);
  return (value < 0 ? -angle : angle).rounded();
}

Wide wide_log(Wide value) {
  if (value <= 0) return value == 0 ? -wide_infinity : wide_nan;
  return is_finite(value) ? precise_log(precise(value)).rounded() : value;
}

Wide wide_exp(Wide value) { return is_nan(value) ? value : rounded_exp(precise(value)); }

Wide wide_pow(Wide base, Wide exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (is_nan(base) || is_nan(exponent)) return base + exponent;
  if (base < 0) {
    if (!is_whole_number(exponent)) return wide_nan;
    const Wide size = wide_pow(-base, exponent);
    return is_whole_number(exponent / 2) ? size : -size;
  }
  if (base == 0 || !is_finite(base)) return (base == 0) == (exponent > 0) ? 0 : wide_infinity;
  if (wide_abs(exponent) <= 64 && is_whole_number(exponent)) {
    return whole_power(precise(base), static_cast<int>(exponent)).rounded();
  }
  return rounded_exp(precise(exponent) * precise_log(precise(base)));
}

}  // namespace qb::detail
