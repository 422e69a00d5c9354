// The value of a real literal, in BASIC and in C++. A compiler or C library would round it to its own
// `long double`, which differs between platforms.
#pragma once

#include <retrace/basic/wide.hpp>
#include <string_view>

namespace qb::detail {

/// The number after the E of a literal. It stops growing far beyond the range of a Wide.
constexpr int literal_exponent(std::string_view text) {
  int size = 0;
  for (const char digit : text) {
    if (digit >= '0' && digit <= '9' && size < 10'000) size = 10 * size + (digit - '0');
  }
  return text.starts_with('-') ? -size : size;
}

/// Takes decimal digits with perhaps a point, C++'s separators, and an exponent after E or D. It keeps 124
/// bits on the way, so only a value within 2^-110 of halfway between two Wides can be rounded the wrong way.
constexpr Wide wide_literal(std::string_view text) {
  software::Uint128 bits = 0;
  int tens = 0, twos = 0;  // the value is bits * 10^tens * 2^twos
  bool is_fraction = false, is_inexact = false;
  for (; !text.empty() && text[0] <= '9'; text.remove_prefix(1)) {
    is_fraction |= text[0] == '.';
    if (text[0] < '0') continue;
    if (is_fraction) --tens;
    if (software::leading_zeros(bits) >= 4) {
      bits = 10 * bits + static_cast<unsigned>(text[0] - '0');
    } else {
      is_inexact |= text[0] != '0';
      ++tens;
    }
  }
  if (bits == 0) return 0;
  if (!text.empty()) tens += literal_exponent(text.substr(1));

  for (; tens != 0; tens += tens < 0 ? 1 : -1) {
    const int zeros = software::leading_zeros(bits);
    bits <<= zeros;
    twos -= zeros;
    // Ten is 5/8 * 2^4, and neither 5/8 nor a tenth can overflow the bits.
    is_inexact |= bits % (tens < 0 ? 10 : 8) != 0;
    bits = tens < 0 ? bits / 10 : bits / 8 * 5;
    if (tens > 0) twos += 4;
  }
  return static_cast<Wide>(software::Float80::nearest(false, bits | (is_inexact ? 1 : 0), twos));
}

template <char... characters>
constexpr Wide wide_literal() {
  static_assert(((characters != 'x' && characters != 'X') && ...), "write a real literal in decimal");
  constexpr char text[] = {characters...};
  return wide_literal({text, sizeof text});
}

}  // namespace qb::detail
