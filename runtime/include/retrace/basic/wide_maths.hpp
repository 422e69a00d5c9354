// <cmath> for Wide, with the same bits on every platform. These take no virtual time.
#pragma once

#include <retrace/basic/wide.hpp>

namespace qb::detail {

// These raise no errors: outside its domain a function gives a NaN or an infinity.
Wide wide_floor(Wide value);
Wide wide_atan(Wide value);
Wide wide_log(Wide value);
Wide wide_exp(Wide value);
Wide wide_pow(Wide base, Wide exponent);

// These raise "Illegal function call" from 2^32 on.
Wide wide_sin(Wide angle);
Wide wide_cos(Wide angle);

}  // namespace qb::detail
