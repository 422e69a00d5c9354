// What QBasic spends on jumps and calls, in cycles as DOSBox counts them. Each is the time of 2,000 rounds at
// 1,000 cycles, minus that of an empty loop, and is accurate to about 27 cycles.
#pragma once

namespace qb::detail::control_cost {

inline constexpr int jump = 57;
inline constexpr int computed_jump = 80;
inline constexpr int gosub = 80;  // with its RETURN
inline constexpr int call = 220;  // 166, and about 40 for each parameter and local variable

inline constexpr int case_whole = 25;
inline constexpr int case_real = 260;
inline constexpr int case_string = 210;

inline constexpr int resume = 15800;  // the error, the handler's start and RESUME NEXT together
inline constexpr int clear = 2000;    // a guess

// CHAIN or RUN with a file, from the times of a 100-byte and a 15 KB program that chain to themselves.
inline constexpr int load = 100'000;
inline constexpr int load_byte = 195;

}  // namespace qb::detail::control_cost
