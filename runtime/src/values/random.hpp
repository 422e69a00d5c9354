#pragma once

#include <cstdint>

namespace qb::detail {

/// Sets the middle 16 bits of RND's 24, as RANDOMIZE does.
void reseed(std::int16_t bits);
void reset_random();

}  // namespace qb::detail
