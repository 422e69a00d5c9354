// What DOS's work on files costs, in cycles as DOSBox counts them. The disk itself is as fast as a cache.
#pragma once

namespace retrace::dos::cost {

inline constexpr int name_lookup = 1500;
inline constexpr int shell = 20000;  // a guess at loading the command interpreter
inline constexpr int block_byte = 1;

}  // namespace retrace::dos::cost
