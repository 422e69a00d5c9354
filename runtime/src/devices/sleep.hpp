// What SLEEP needs to know of the event traps, since a trap that fires wakes the program.
#pragma once

#include <cstdint>

namespace qb::detail {

struct Sleep {
  std::int64_t traps_fired = 0;
  bool trap_may_fire = false;  // with no key: ON TIMER or ON PLAY is on
};

}  // namespace qb::detail
