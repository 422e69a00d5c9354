// Cycles, measured in QBasic under DOSBox as the time that each adds to a loop.
#pragma once

namespace qb::detail::device_cost {

inline constexpr int timer = 2'950;
inline constexpr int time_text = 370;
inline constexpr int inkey = 27;
inline constexpr int inp = 85;
inline constexpr int out = 155;
inline constexpr int wait_poll = 8;
inline constexpr int sound = 430;
inline constexpr int play = 500;
inline constexpr int play_command = 300;

inline constexpr int port_ns = 1'000;  // one access on the ISA bus

// Guesses: DOSBox has no game port to time.
inline constexpr int stick = 100;
inline constexpr int stick_ns = 1'000'000;

}  // namespace qb::detail::device_cost
