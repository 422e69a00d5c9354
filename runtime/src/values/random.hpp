// RND is a linear congruential generator of 24 bits.
#pragma once

#include <cstdint>

namespace qb::detail {

struct Generator {
  std::uint32_t seed = 0x050000;

  float last() const { return static_cast<float>(seed) * 0x1p-24F; }
  float next() {
    seed = (seed * 0xFD43FD + 0xC39EC3) & 0xFFFFFF;
    return last();
  }
};

/// Sets the middle 16 bits of RND's 24, as RANDOMIZE does.
void reseed(std::int16_t bits);

}  // namespace qb::detail
