// libc++'s <numbers> gives a long double only the bits of a double.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb::detail {

constexpr Wide wide_pi = 3.141592653589793238462643383279502884L;
constexpr Wide wide_sqrt2 = 1.414213562373095048801688724209698079L;

}  // namespace qb::detail
