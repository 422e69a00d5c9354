// What text costs: cycles as DOSBox counts them, and nanoseconds of the video bus.
// Graphics modes add the cost of their pixels in screen/.
#pragma once

namespace qb::detail::text_cost {

inline constexpr int print = 45;
inline constexpr int item = 196;
inline constexpr int using_field = 2900;
inline constexpr int character = 116;
inline constexpr int new_line = 110;
inline constexpr int place_cursor = 155;
inline constexpr int locate = 165;
inline constexpr int cursor_function = 30;
inline constexpr int screen_function = 240;
inline constexpr int typed_key = 500;

// DOSBox's BIOS moves cells at no cost. A PC takes a REP MOVSW over the bus.
inline constexpr int moved_cell = 1;
inline constexpr int cell_bus_ns = 500;

}  // namespace qb::detail::text_cost
