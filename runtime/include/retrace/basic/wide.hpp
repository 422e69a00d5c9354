// Wide: a real number as QBasic evaluates it, with the x87's 64 significant bits.
//
// Both kinds give the same results, and keep the same ten bytes at their start. RETRACE_SOFTWARE_WIDE chooses
// the software on an x87 too. The library and the program must agree on that macro.
#pragma once

#include <cfloat>
#include <retrace/basic/float80.hpp>

namespace qb {

#if LDBL_MANT_DIG == 64 && !defined(RETRACE_SOFTWARE_WIDE)
using Wide = long double;
#else
using Wide = software::Float80;
#endif

namespace detail {

constexpr Wide wide_abs(Wide value) { return value < 0 ? -value : value; }
constexpr bool is_finite(Wide value) { return value * 0 == 0; }

/// The nearest whole number, a half going to the even one. For values below 2^62.
[[gnu::always_inline]] constexpr Wide round_to_even(Wide value) {
  constexpr Wide no_fraction_left = 0x1.8p63;
  return (value + no_fraction_left) - no_fraction_left;
}

}  // namespace detail
}  // namespace qb
