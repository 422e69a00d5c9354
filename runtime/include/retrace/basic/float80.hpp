// The x87's arithmetic on a machine that has none.
//
// IEEE's 128-bit format has the x87's range of exponents, and 49 more bits. So the compiler's own routines
// work each result out, and it is then rounded to 64 bits. Only below 1e-4900 can the last one differ.
#pragma once

#include <cfloat>
#include <type_traits>

// Not `detail`, whose functions every call with one of these among its arguments would then find.
namespace qb::software {

#if LDBL_MANT_DIG == 113
using Quad = long double;
#else
__extension__ using Quad = __float128;
#endif

class Float80;

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_same_v<T, Quad>;
template <class A, class B>
concept Operands = (std::is_same_v<A, Float80> && (Plain<B> || std::is_same_v<B, Float80>)) ||
                   (Plain<A> && std::is_same_v<B, Float80>);

/// Compares, converts and goes into <cmath> as the `long double` that it equals.
class Float80 {
 public:
  Float80() = default;
  template <Plain T>
  constexpr Float80(T value) : value_(value) {
    if constexpr (sizeof(T) > sizeof(double)) value_ = rounded(value_, 0);
  }

  constexpr operator long double() const { return static_cast<long double>(value_); }
  constexpr Float80 operator-() const { return -value_; }

  static constexpr Float80 sum(Float80 x, Float80 y) {
    const Quad a = x.value_, b = y.value_, near = a + b;
    return rounded(near, is_halfway(near) ? (a - (near - (near - a))) + (b - (near - a)) : 0);
  }
  static constexpr Float80 product(Float80 x, Float80 y) {
    const Quad a = x.value_, b = y.value_, near = a * b;
    return rounded(near, is_halfway(near) ? product_less(a, b, near) : 0);
  }
  static constexpr Float80 quotient(Float80 x, Float80 y) {
    const Quad a = x.value_, b = y.value_, near = a / b;
    return rounded(near, is_halfway(near) ? product_less(b, near, a) / -b : 0);
  }

 private:
  __extension__ using Bits = unsigned __int128;
  static constexpr int spare_bits = 49;
  static constexpr Bits half = Bits{1} << (spare_bits - 1);

  static constexpr Bits bits_of(Quad value) { return __builtin_bit_cast(Bits, value); }
  static constexpr Quad cut(Bits bits, int count) { return __builtin_bit_cast(Quad, bits >> count << count); }

  /// a * b - c, rounded only once if the two are close: each half of `a` has an exact product with `b`.
  static constexpr Quad product_less(Quad a, Quad b, Quad c) {
    const Quad high = cut(bits_of(a), spare_bits + 32);
    return (high * b - c) + (a - high) * b;
  }

  static constexpr bool is_halfway(Quad value) { return (bits_of(value) & (2 * half - 1)) == half; }

  /// `near` has been rounded once already. If that left it halfway, what it lacks of the true result decides.
  static constexpr Quad rounded(Quad near, Quad lack) {
    const Bits bits = bits_of(near);
    if (bits << 1 >> 113 == 0x7FFF) return cut(bits, spare_bits);  // a NaN must not carry
    if (!is_halfway(near)) return cut(bits + half, spare_bits);
    const bool away = lack == 0 ? (bits & 2 * half) != 0 : (lack < 0) == (near < 0);
    return cut(away ? bits + half : bits, spare_bits);
  }

  Quad value_;
};

template <class A, class B>
requires Operands<A, B>
constexpr Float80 operator+(A a, B b) { return Float80::sum(a, b); }
template <class A, class B>
requires Operands<A, B>
constexpr Float80 operator-(A a, B b) { return Float80::sum(a, -Float80(b)); }
template <class A, class B>
requires Operands<A, B>
constexpr Float80 operator*(A a, B b) { return Float80::product(a, b); }
template <class A, class B>
requires Operands<A, B>
constexpr Float80 operator/(A a, B b) { return Float80::quotient(a, b); }

}  // namespace qb::software
