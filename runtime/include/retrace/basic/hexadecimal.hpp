// BASIC's &H and &O literals have a sign: &HFFFF is -1.
#pragma once

#include <retrace/basic/results.hpp>

namespace qb {

/// 0xA000_h is &HA000. Up to 16 bits make an INTEGER, more a LONG.
constexpr WholeResult operator""_h(unsigned long long bits) {
  const bool is_long = bits > 0xFFFF;
  return {is_long ? static_cast<std::int32_t>(bits) : static_cast<std::int16_t>(bits), is_long};
}

}  // namespace qb
