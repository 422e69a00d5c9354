// Wide: a real number as QBasic evaluates it, with the x87's 64 significant bits.
#pragma once

#include <cfloat>

#if LDBL_MANT_DIG == 113
#include <retrace/basic/float80.hpp>
#endif

namespace qb {

#if LDBL_MANT_DIG == 64
using Wide = long double;
#elif LDBL_MANT_DIG == 113  // WebAssembly, and Linux on 64-bit Arm
using Wide = software::Float80;
#else                       // nothing wider is at hand, and last bits will differ
using Wide = double;
#endif

namespace detail {

inline constexpr long double wide_epsilon = LDBL_MANT_DIG >= 64 ? 0x1p-63L : DBL_EPSILON;
inline constexpr long double largest_wide =
    LDBL_MANT_DIG >= 64 ? LDBL_MAX / (2 - LDBL_EPSILON) * (2 - wide_epsilon) : DBL_MAX;
/// Where the ten bytes that hold its value begin.
inline constexpr int wide_offset = LDBL_MANT_DIG == 113 ? 6 : 0;

}  // namespace detail
}  // namespace qb
