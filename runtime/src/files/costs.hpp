// What files cost, in cycles as DOSBox counts them. The disk itself is as fast as a cache.
#pragma once

namespace qb::detail::file_cost {

inline constexpr int statement = 300;
inline constexpr int function = 150;
inline constexpr int name_lookup = 2000;
inline constexpr int text_byte = 30;
inline constexpr int block_byte = 1;

}  // namespace qb::detail::file_cost
