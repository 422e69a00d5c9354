// The time of day as BASIC reads it.
#pragma once

namespace qb::detail {

/// What TIMER would read, before it is rounded to a SINGLE.
double timer_seconds();

}  // namespace qb::detail
