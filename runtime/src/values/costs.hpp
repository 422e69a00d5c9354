// Cycles of the functions and statements on values, beyond their operands; see also value_costs.hpp.
#pragma once

#include <retrace/basic/value_costs.hpp>

namespace qb::detail::value_cost {

inline constexpr int sine = 6900;
inline constexpr int cosine = 7050;
inline constexpr int tangent = 5450;
inline constexpr int arctangent = 5900;
inline constexpr int square_root = 550;
inline constexpr int logarithm = 5140;
inline constexpr int exponential = 6500;
inline constexpr int power = 11150;
inline constexpr int power_of_two = 5880;
inline constexpr int random = 655;
inline constexpr int random_argument = 225;
inline constexpr int randomize = 400;

inline constexpr int string_assign = 220;
inline constexpr int string_join = 100;
inline constexpr int string_compare = net(170);
inline constexpr int string_inspect = net(92);  // LEN, ASC, CVI
inline constexpr int string_slice = 95;
inline constexpr int string_make = 40;
inline constexpr int string_search = net(315);
inline constexpr int string_in_place = 180;
inline constexpr int fixed_assign = 121;
inline constexpr int change_case = 92;
inline constexpr int change_case_byte = 5;

inline constexpr int format_whole = 100;
inline constexpr int format_real = 2550;
inline constexpr int parse_number = 3200;
inline constexpr int pack_real = 130;
inline constexpr int unpack_real = 90;
inline constexpr int read_text = 480;
inline constexpr int restore = 47;
inline constexpr int environment = 290;

inline constexpr int dimension = 780;
inline constexpr int zeroed_bytes_a_cycle = 17;
inline constexpr int erase = 130;
inline constexpr int bound = net(114);

inline constexpr int def_seg = 112;
inline constexpr int peek = net(116);
inline constexpr int poke = 146;
inline constexpr int address_of = net(73);
inline constexpr int free_memory = net(610);

// A guess, since DOSBox reads files in no time: a hard disk that is faster on a faster PC.
inline constexpr int image_file = 20000;
inline constexpr int image_byte = 4;

}  // namespace qb::detail::value_cost
