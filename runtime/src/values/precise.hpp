// Real numbers with 128 significant bits, in which a function is worked out before it is rounded to a Wide.
//
// Operations cut off what does not fit, so the last few bits are wrong. There is no infinity and no NaN.
#pragma once

#include <cstring>
#include <retrace/basic/wide.hpp>

namespace qb::detail {

using software::Float80;
using software::Uint128;

inline Float80 as_float80(Wide value) {
  Float80 same{};
  std::memcpy(static_cast<void*>(&same), &value, 10);
  return same;
}

/// The top half of the product, too small by at most 2.
constexpr Uint128 high_product(Uint128 a, Uint128 b) {
  const Uint128 a_high = a >> 64, b_high = b >> 64;
  return a_high * b_high + (a_high * software::low_half(b) >> 64) + (b_high * software::low_half(a) >> 64);
}

class Precise {
 public:
  /// The value is bits * 2^scale.
  constexpr Precise(bool negative, Uint128 bits, int scale) : negative_(negative) {
    if (bits == 0) return;
    const int zeros = software::leading_zeros(bits);
    bits_ = bits << zeros;
    scale_ = scale - zeros;
  }
  constexpr Precise(int whole = 0)
      : Precise(whole < 0, static_cast<unsigned>(whole < 0 ? -whole : whole), 0) {}
  constexpr explicit Precise(Float80 value)
      : Precise(value.is_negative(), value.significand(), value.scale()) {}

  constexpr Wide rounded() const { return static_cast<Wide>(Float80::nearest(negative_, bits_, scale_)); }
  constexpr bool is_negative() const { return negative_; }
  /// The magnitude is at least 2^exponent(), and less than twice that.
  constexpr int exponent() const { return scale_ + 127; }
  /// The magnitude as a count of 2^scale, which must fit.
  constexpr Uint128 in_units(int scale) const { return scale - scale_ < 128 ? bits_ >> (scale - scale_) : 0; }
  /// The magnitude must be below 2^30.
  constexpr int nearest_int() const {
    const int size = static_cast<int>((in_units(-1) + 1) / 2);
    return negative_ ? -size : size;
  }
  constexpr Precise times_two_to(int power) const { return {negative_, bits_, scale_ + power}; }

  constexpr Precise operator-() const { return {!negative_, bits_, scale_}; }

  friend constexpr Precise operator+(const Precise& a, const Precise& b) {
    const int scale = (a.scale_ > b.scale_ ? a.scale_ : b.scale_) + 1;
    const Uint128 x = a.in_units(scale), y = b.in_units(scale);
    if (a.negative_ == b.negative_) return {a.negative_, x + y, scale};
    return x >= y ? Precise(a.negative_ && x != y, x - y, scale) : Precise(b.negative_, y - x, scale);
  }
  friend constexpr Precise operator-(const Precise& a, const Precise& b) { return a + -b; }
  friend constexpr Precise operator*(const Precise& a, const Precise& b) {
    return {a.negative_ != b.negative_, high_product(a.bits_, b.bits_), a.scale_ + b.scale_ + 128};
  }
  friend constexpr Precise operator/(const Precise& a, const Precise& b) {
    const Precise first = a.roughly_over(b);
    return first + (a - first * b).roughly_over(b);
  }

 private:
  /// The quotient to about 62 bits.
  constexpr Precise roughly_over(const Precise& divisor) const {
    return {negative_ != divisor.negative_, (bits_ >> 1) / software::high_half(divisor.bits_),
            scale_ - divisor.scale_ - 63};
  }

  Uint128 bits_ = 0;
  int scale_ = -(1 << 24);  // so that zero is the smaller term of any sum
  bool negative_;
};

}  // namespace qb::detail
