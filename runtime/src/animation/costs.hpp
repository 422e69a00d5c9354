// What the helpers cost. QBasic had none of them, so these are estimates.
#pragma once

#include "screen/costs.hpp"

namespace qb::detail::animation_cost {

inline constexpr int low_pass = 3'500;    // as the same filter in four BASIC statements
inline constexpr int fine_timer = 2'500;  // as its port accesses and arithmetic in BASIC
inline constexpr int fine_timer_ns = 3'000;
inline constexpr int wait = 300;

// The sprite routine that this follows is machine code, so these costs are those of machine code.
inline constexpr int sprite_call = 600;
inline constexpr Cost sprite_row{20, 0};
inline constexpr Cost sprite_cell = Cost{12, 0} + screen_cost::bus_access * 8;  // reads and writes 4 planes

// The original's delay is an LDIR of 256 bytes for each unit: 21 T-states a byte on a Z80 at 3.5 MHz.
inline constexpr double sprite_delay_seconds = 256 * 21 / 3.5e6;

}  // namespace qb::detail::animation_cost
