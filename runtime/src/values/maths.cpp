#include <algorithm>
#include <cmath>
#include <retrace/basic/maths.hpp>

#include "values/costs.hpp"

namespace qb::detail {
namespace {

// Too large a result is no error until it is stored.
Wide saturated(Wide value) { return std::clamp<Wide>(value, -largest_wide, largest_wide); }

// std::floor would switch the x87's rounding mode twice.
Wide floor_of(Wide value) {
  if (!(std::abs(value) < 0x1p50)) return std::floor(value);
  const Wide nearest = round_to_even(value);
  return nearest - static_cast<int>(nearest > value);
}

}  // namespace

Wide arctangent(Wide value) {
  retrace::charge(value_cost::arctangent);
  return std::atan(value);
}

Wide square_root(Wide value) {
  retrace::charge(value_cost::square_root);
  require(value >= 0);
  return std::sqrt(value);
}

Wide logarithm(Wide value) {
  retrace::charge(value_cost::logarithm);
  require(value > 0);
  return std::log(value);
}

Wide exponential(Wide value) {
  retrace::charge(value_cost::exponential);
  return saturated(std::exp(value));
}

Wide power(Wide base, Wide exponent) {
  retrace::charge(base == 2 ? value_cost::power_of_two : value_cost::power);
  if (exponent == 2) return saturated(base * base);
  require(base != 0 || exponent >= 0);
  require(base >= 0 || exponent == floor_of(exponent));
  return saturated(std::pow(base, exponent));
}

Wide round_down(Wide value) {
  retrace::charge(value_cost::real_truncate);
  return floor_of(value);
}

Wide round_towards_zero(Wide value) { return value < 0 ? -round_down(-value) : round_down(value); }

}  // namespace qb::detail
