#include <algorithm>
#include <cmath>
#include <retrace/basic/maths.hpp>
#include <retrace/basic/wide_maths.hpp>

#include "values/costs.hpp"

namespace qb::detail {
namespace {

constexpr auto largest_wide = static_cast<Wide>(software::Float80::nearest(false, UINT64_MAX, 16384 - 64));

// Too large a result is no error until it is stored.
Wide saturated(Wide value) { return std::clamp<Wide>(value, -largest_wide, largest_wide); }

}  // namespace

Wide arctangent(Wide value) {
  retrace::charge(value_cost::arctangent);
  return wide_atan(value);
}

Wide square_root(Wide value) {
  retrace::charge(value_cost::square_root);
  require(value >= 0);
  using std::sqrt;  // IEEE 754 fixes its result, and the software Wide has its own
  return sqrt(value);
}

Wide logarithm(Wide value) {
  retrace::charge(value_cost::logarithm);
  require(value > 0);
  return wide_log(value);
}

Wide exponential(Wide value) {
  retrace::charge(value_cost::exponential);
  return saturated(wide_exp(value));
}

Wide power(Wide base, Wide exponent) {
  retrace::charge(base == 2 ? value_cost::power_of_two : value_cost::power);
  if (exponent == 2) return saturated(base * base);
  require(base != 0 || exponent >= 0);
  require(base >= 0 || exponent == wide_floor(exponent));
  return saturated(wide_pow(base, exponent));
}

Wide round_down(Wide value) {
  retrace::charge(value_cost::real_truncate);
  return wide_floor(value);
}

Wide round_towards_zero(Wide value) { return value < 0 ? -round_down(-value) : round_down(value); }

}  // namespace qb::detail
