// What QBasic spends on values, in cycles as DOSBox counts them.
//
// QBasic runs threaded code at about 24 cycles a step, and does its floating point in software. Retrace
// charges for fetching every operand, even a function's result. So `net` subtracts that from the function's
// measured cost.
#pragma once

namespace qb::detail::value_cost {

inline constexpr int load_whole = 24;
inline constexpr int load_single = 120;
inline constexpr int load_double = 145;
inline constexpr int store_whole = 25;
inline constexpr int store_single = 139;
inline constexpr int store_double = 157;
inline constexpr int whole_to_real = 200;
inline constexpr int real_to_whole = 242;

/// The cost of something that returns an Integer or a Long.
constexpr int net(int cycles) { return cycles - load_whole; }

inline constexpr int whole_step = 25;  // + - AND OR NOT ABS, and * \ MOD on INTEGERs
inline constexpr int long_add = 38;    // between a LONG operand (27) and one that is widened first (53)
inline constexpr int long_multiply = 72;
inline constexpr int long_divide = 102;
inline constexpr int whole_compare = net(27);
inline constexpr int long_compare = net(54);

inline constexpr int real_negate = 98;
inline constexpr int real_add = 228;
inline constexpr int real_subtract = 250;
inline constexpr int single_multiply = 291;
inline constexpr int double_multiply = 357;
inline constexpr int real_divide = 422;
inline constexpr int real_compare = net(376);
inline constexpr int real_sign = net(334);
inline constexpr int real_truncate = 595;

inline constexpr int test_whole = 24;
inline constexpr int test_real = 319;

inline constexpr int for_whole = 35;
inline constexpr int for_real = 330;
inline constexpr int next_integer = 82;
inline constexpr int next_long = 113;
inline constexpr int next_single = 818;
inline constexpr int next_double = 910;

inline constexpr int one_subscript = 18;
inline constexpr int many_subscripts = 32;
inline constexpr int each_subscript = 18;

inline constexpr int swap = 175;

}  // namespace qb::detail::value_cost
