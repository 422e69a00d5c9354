// <numbers> has no constants with the bits of a Wide.
#pragma once

#include <retrace/basic/wide_literal.hpp>

namespace qb::detail {

constexpr Wide wide_pi = wide_literal("3.14159265358979323846264338");
constexpr Wide wide_sqrt2 = wide_literal("1.41421356237309504880168872");

}  // namespace qb::detail
