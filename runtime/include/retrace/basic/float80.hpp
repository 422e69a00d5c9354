// The x87's 80-bit numbers in integer arithmetic, for processors that have no x87.
//
// A number is a sign, an exponent of 15 bits and a significand of 64, laid out as the x87 stores them. Each
// operation gives the x87's bits: it rounds to nearest with a half going to even, underflows gradually, and
// chooses the same NaN. There are no other rounding modes and no exception flags.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <limits>
#include <type_traits>

// This is not in `detail`, because argument-dependent lookup would then find all its functions in every call
// with a Float80.
namespace qb::software {

__extension__ using Uint128 = unsigned __int128;

constexpr std::uint64_t high_half(Uint128 bits) { return static_cast<std::uint64_t>(bits >> 64); }
constexpr std::uint64_t low_half(Uint128 bits) { return static_cast<std::uint64_t>(bits); }

constexpr int leading_zeros(Uint128 bits) {
  return high_half(bits) != 0 ? std::countl_zero(high_half(bits)) : 64 + std::countl_zero(low_half(bits));
}

/// Sets the lowest bit if any 1 is shifted out, so that rounding can tell a half from a little more.
constexpr Uint128 shift_right_sticky(Uint128 bits, int count) {
  if (count >= 128) return bits != 0 ? 1 : 0;
  const Uint128 kept = bits >> count;
  return kept | (kept << count != bits ? 1 : 0);
}

class Float80 {
 public:
  Float80() = default;
  template <class T>
  requires std::is_arithmetic_v<T>
  constexpr Float80(T value) : Float80(from(value)) {}

  /// The number that is nearest to bits * 2^scale.
  static constexpr Float80 nearest(bool negative, Uint128 bits, int scale) {
    if (bits == 0) return {negative, 0, 0};
    const int zeros = leading_zeros(bits);
    return rounded(negative, scale + 127 - zeros + bias, bits << zeros);
  }
  static constexpr Float80 infinity(bool negative = false) { return {negative, special, top_bit}; }
  /// The result of an invalid operation, such as 0 / 0.
  static constexpr Float80 indefinite() { return {true, special, top_bit | quiet_bit}; }

  // The magnitude of a finite number is significand() * 2^scale().
  constexpr std::uint64_t significand() const { return significand_; }
  constexpr int scale() const { return (exponent() == 0 ? 1 : exponent()) - bias - 63; }
  constexpr bool is_negative() const { return sign_and_exponent_ > special; }
  constexpr bool is_finite() const { return exponent() != special; }
  constexpr bool is_nan() const { return !is_finite() && significand_ != top_bit; }

  /// As with C++'s own numbers, an integer type drops the fraction and must be able to hold the rest.
  template <class T>
  requires std::is_arithmetic_v<T>
  explicit constexpr operator T() const {
    if constexpr (std::is_same_v<T, bool>) {
      return significand_ != 0;
    } else if constexpr (std::is_integral_v<T>) {
      const std::uint64_t whole = scale() <= -64 || scale() > 0 ? 0 : significand_ >> -scale();
      return static_cast<T>(is_negative() ? 0 - whole : whole);
    } else if constexpr (std::numeric_limits<T>::digits < 64) {
      return to_ieee<std::conditional_t<std::is_same_v<T, float>, float, double>>();
    } else {
      if (!is_finite()) return to_ieee<double>();
      T size = static_cast<T>(significand_) * static_cast<T>(std::uint64_t{1} << (scale() & 63));
      for (int steps = significand_ == 0 ? 0 : scale() >> 6; steps != 0; steps += steps < 0 ? 1 : -1) {
        size *= steps < 0 ? 0x1p-64 : 0x1p64;
      }
      return is_negative() ? -size : size;
    }
  }

  constexpr Float80 operator-() const { return {!is_negative(), exponent(), significand_}; }

  friend constexpr Float80 operator+(Float80 a, Float80 b) {
    if (!a.is_finite() || !b.is_finite()) [[unlikely]] {
      if (a.is_nan() || b.is_nan()) return nan_of(a, b);
      return a == -b ? indefinite() : a.is_finite() ? b : a;
    }
    const bool a_is_larger = a.magnitude() >= b.magnitude();
    const Float80 large = a_is_larger ? a : b, small = a_is_larger ? b : a;
    const Uint128 x = Uint128{large.significand_} << 63;
    const Uint128 y = shift_right_sticky(Uint128{small.significand_} << 63, large.scale() - small.scale());
    if (a.is_negative() == b.is_negative()) return nearest(a.is_negative(), x + y, large.scale() - 63);
    return nearest(large.is_negative() && x != y, x - y, large.scale() - 63);
  }

  friend constexpr Float80 operator-(Float80 a, Float80 b) { return a + (b.is_nan() ? b : -b); }

  friend constexpr Float80 operator*(Float80 a, Float80 b) {
    const bool negative = a.is_negative() != b.is_negative();
    if (!a.is_finite() || !b.is_finite()) [[unlikely]] {
      if (a.is_nan() || b.is_nan()) return nan_of(a, b);
      return a && b ? infinity(negative) : indefinite();
    }
    return nearest(negative, Uint128{a.significand_} * b.significand_, a.scale() + b.scale());
  }

  friend constexpr Float80 operator/(Float80 a, Float80 b) {
    const bool negative = a.is_negative() != b.is_negative();
    if (!a.is_finite() || !b.is_finite() || !a || !b) [[unlikely]] {
      if (a.is_nan() || b.is_nan()) return nan_of(a, b);
      if (a.magnitude() == b.magnitude()) return indefinite();
      return a.magnitude() > b.magnitude() ? infinity(negative) : Float80(negative, 0, 0);
    }
    // The dividend is shifted so that the quotient has exactly 64 bits.
    const int a_zeros = std::countl_zero(a.significand_), b_zeros = std::countl_zero(b.significand_);
    const std::uint64_t divisor = b.significand_ << b_zeros;
    const int shift = a_zeros + (a.significand_ << a_zeros < divisor ? 64 : 63);
    const Uint128 dividend = Uint128{a.significand_} << shift;
    const std::uint64_t quotient = low_half(dividend / divisor);
    const std::uint64_t rest = low_half(dividend) - quotient * divisor;
    return rounded(negative, a.scale() - shift - b.scale() + b_zeros + 63 + bias,
                   with_fraction(quotient, rest != 0, rest > divisor - rest));
  }

  friend constexpr Float80 sqrt(Float80 a) {
    if (a.is_nan()) return nan_of(a, a);
    if (a.is_negative() && a) return indefinite();
    if (!a.is_finite() || !a) return a;
    // The square is shifted so that its scale is even and its root has exactly 64 bits.
    int shift = std::countl_zero(a.significand_) + 64;
    shift -= (a.scale() - shift) & 1;
    const Uint128 square = Uint128{a.significand_} << shift;
    const std::uint64_t root = whole_root(square);
    const Uint128 rest = square - Uint128{root} * root;
    return rounded(false, (a.scale() - shift) / 2 + 63 + bias, with_fraction(root, rest != 0, rest > root));
  }

  friend constexpr std::partial_ordering operator<=>(Float80 a, Float80 b) {
    if (a.is_nan() || b.is_nan()) return std::partial_ordering::unordered;
    if (!a && !b) return std::partial_ordering::equivalent;
    if (a.is_negative() != b.is_negative()) return b.is_negative() <=> a.is_negative();
    return a.is_negative() ? b.magnitude() <=> a.magnitude() : a.magnitude() <=> b.magnitude();
  }
  friend constexpr bool operator==(Float80 a, Float80 b) { return std::is_eq(a <=> b); }

 private:
  static constexpr int bias = 16383;
  static constexpr int special = 0x7FFF;  // the exponent of infinities and NaNs
  static constexpr std::uint64_t top_bit = std::uint64_t{1} << 63, quiet_bit = top_bit >> 1;

  /// The layout of a `float` or a `double`.
  template <class Real>
  struct Ieee {
    using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
    static constexpr int sign_place = 8 * sizeof(Real) - 1;
    static constexpr int fraction_bits = std::numeric_limits<Real>::digits - 1;
    static constexpr int bias = std::numeric_limits<Real>::max_exponent - 1;
    static constexpr int special = 2 * bias + 1;
  };

  constexpr Float80(bool negative, int exponent, std::uint64_t significand)
      : significand_(significand),
        sign_and_exponent_(static_cast<std::uint16_t>((negative ? special + 1 : 0) | exponent)) {}

  constexpr int exponent() const { return sign_and_exponent_ & special; }
  constexpr Uint128 magnitude() const { return static_cast<Uint128>(exponent()) << 64 | significand_; }

  static constexpr std::uint64_t rounded_high_half(Uint128 bits) {
    return high_half(bits) + ((low_half(bits) | (high_half(bits) & 1)) > top_bit ? 1 : 0);
  }

  /// The top bit of `bits` must be set.
  static constexpr Float80 rounded(bool negative, int exponent, Uint128 bits) {
    if (exponent < 1) [[unlikely]] {
      const std::uint64_t denormal = rounded_high_half(shift_right_sticky(bits, 1 - exponent));
      return {negative, denormal >= top_bit ? 1 : 0, denormal};
    }
    const std::uint64_t significand = rounded_high_half(bits);
    if (significand == 0) ++exponent;  // rounding has carried out of the top
    return exponent >= special ? infinity(negative) : Float80(negative, exponent, significand | top_bit);
  }

  /// A quotient or a root never has a fraction of exactly a half, so these two facts decide its rounding.
  static constexpr Uint128 with_fraction(std::uint64_t whole, bool is_inexact, bool is_above_half) {
    return Uint128{whole} << 64 | (is_above_half ? top_bit : 0) | (is_inexact ? 1 : 0);
  }

  /// Newton's method on a square of 127 or 128 bits: four steps in doubles, and a last one in integers.
  static constexpr std::uint64_t whole_root(Uint128 square) {
    const double scaled = static_cast<double>(high_half(square)) * 0x1p-62;
    double guess = (1 + scaled) / 2;
    for (int step = 0; step < 4; ++step) guess = (guess + scaled / guess) / 2;
    Uint128 root = Uint128{static_cast<std::uint64_t>(guess * 0x1p62)} << 1;
    root = (root + square / root) / 2;
    while (high_half(root) != 0 || root * root > square) --root;
    return low_half(root);
  }

  /// Of two NaNs the x87 keeps the one with the larger significand, or else the positive one.
  static constexpr Float80 nan_of(Float80 a, Float80 b) {
    const bool a_wins = a.significand_ == b.significand_ ? b.is_negative() : a.significand_ > b.significand_;
    const Float80 kept = !b.is_nan() || (a.is_nan() && a_wins) ? a : b;
    return {kept.is_negative(), special, kept.significand_ | quiet_bit};
  }

  template <class T>
  static constexpr Float80 from(T value) {
    if constexpr (std::is_integral_v<T>) {
      const auto bits = static_cast<std::uint64_t>(value);
      const bool negative = std::is_signed_v<T> && bits >= top_bit;
      return normalised(negative, negative ? 0 - bits : bits, 0);
    } else if constexpr (std::is_same_v<T, long double>) {
      // Its layout depends on the platform, so it is taken as the sum of two doubles, and has their range.
      const auto high = static_cast<double>(value);
      const Float80 first = from(high);
      return !first.is_finite() || high == value ? first : first + from(static_cast<double>(value - high));
    } else {
      using Format = Ieee<T>;
      const std::uint64_t bits = std::bit_cast<typename Format::Bits>(value);
      const bool negative = bits >> Format::sign_place != 0;
      const int exponent = static_cast<int>(bits >> Format::fraction_bits) & Format::special;
      const std::uint64_t fraction = bits << (63 - Format::fraction_bits) & ~top_bit;
      if (exponent == 0) return normalised(negative, fraction, 1 - Format::bias - 63);
      if (exponent != Format::special) return {negative, exponent - Format::bias + bias, top_bit | fraction};
      return {negative, special, top_bit | fraction | (fraction != 0 ? quiet_bit : 0)};
    }
  }

  /// Exactly bits * 2^scale, which must be in the normal range.
  static constexpr Float80 normalised(bool negative, std::uint64_t bits, int scale) {
    if (bits == 0) return {negative, 0, 0};
    const int zeros = std::countl_zero(bits);
    return {negative, scale + 63 - zeros + bias, bits << zeros};
  }

  template <class Real>
  constexpr Real to_ieee() const {
    using Format = Ieee<Real>;
    constexpr int spare_bits = 63 - Format::fraction_bits;
    const int biased = exponent() - bias + Format::bias;
    std::uint64_t bits = 0;
    if (biased >= Format::special) {
      bits = std::uint64_t{Format::special} << Format::fraction_bits;
      if (is_nan()) bits |= ((significand_ | quiet_bit) & ~top_bit) >> spare_bits;
    } else if (biased >= 1) {
      // The significand's top bit adds the last 1 to the exponent, and a carry from rounding adds another.
      bits = (static_cast<std::uint64_t>(biased - 1) << Format::fraction_bits) +
             rounded_high_half(Uint128{significand_} << (64 - spare_bits));
    } else {
      bits = rounded_high_half(shift_right_sticky(Uint128{significand_} << 64, spare_bits + 1 - biased));
    }
    if (is_negative()) bits |= std::uint64_t{1} << Format::sign_place;
    return std::bit_cast<Real>(static_cast<typename Format::Bits>(bits));
  }

  std::uint64_t significand_;
  std::uint16_t sign_and_exponent_;
};

}  // namespace qb::software
