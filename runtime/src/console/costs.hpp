// What text costs: cycles as DOSBox counts them, and nanoseconds of the video bus.
// Graphics modes add the cost of their pixels in screen/.
#pragma once

namespace qb::detail::text_cost {

inline constexpr int print = 150;
inline constexpr int item = 150;
inline constexpr int whole_number = 300;
inline constexpr int real_number = 1500;
inline constexpr int using_field = 1000;
inline constexpr int character = 40;
inline constexpr int new_line = 200;
inline constexpr int locate = 400;
inline constexpr int cursor_function = 60;
inline constexpr int screen_function = 300;
inline constexpr int typed_key = 500;

// DOSBox's BIOS moves cells at no cost. A PC takes a REP MOVSW over the bus.
inline constexpr int moved_cell = 1;
inline constexpr int cell_bus_ns = 500;

}  // namespace qb::detail::text_cost
