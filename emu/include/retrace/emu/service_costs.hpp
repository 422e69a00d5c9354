// What the services cost, in cycles as DOSBox counts them. DOSBox does them outside its CPU for next to
// nothing, so these are guesses at the instructions of a real BIOS.
#pragma once

#include <cstdint>

namespace retrace::service_cost {

inline constexpr std::int64_t call = 40;
inline constexpr std::int64_t dos_call = 100;  // on top of that
inline constexpr std::int64_t byte = 1;
inline constexpr std::int64_t character = 60;
inline constexpr std::int64_t pointer = 600;  // drawing or erasing the mouse's
inline constexpr std::int64_t set_mode = 4500;

// These are nanoseconds on the bus, which a faster CPU does not shorten.
inline constexpr std::int64_t set_mode_ns = 400'000;
inline constexpr std::int64_t video_ns = 200;
inline constexpr std::int64_t port_ns = 1'000;
inline constexpr std::int64_t stick_ns = 1'000'000;

}  // namespace retrace::service_cost
