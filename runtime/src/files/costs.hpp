// What files cost, in cycles as DOSBox counts them. The disk itself is as fast as a cache.
#pragma once

namespace qb::detail::file_cost {

inline constexpr int statement = 400;
inline constexpr int function = 210;
inline constexpr int text_byte = 63;
inline constexpr int block_byte = 1;

}  // namespace qb::detail::file_cost
