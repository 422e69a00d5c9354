// What the services cost, in cycles as DOSBox counts them. DOSBox does them outside its CPU for next to
// nothing, so these are guesses at the instructions of a real BIOS.
#pragma once

#include <cstdint>

namespace qb::detail::service_cost {

inline constexpr std::int64_t call = 40;
inline constexpr std::int64_t dos_call = 100;  // on top of that
inline constexpr std::int64_t byte = 1;
inline constexpr std::int64_t character = 60;
inline constexpr std::int64_t pointer = 600;  // drawing or erasing the mouse's

}  // namespace qb::detail::service_cost
