// RND is a linear congruential generator of 24 bits.
#include "values/random.hpp"

#include <bit>
#include <retrace/basic/maths.hpp>

#include "core/runtime.hpp"
#include "values/costs.hpp"

namespace qb {

using namespace detail;

namespace {

struct Generator {
  std::uint32_t seed = 0x050000;

  float last() const { return static_cast<float>(seed) * 0x1p-24F; }
  float next() {
    seed = (seed * 0xFD43FD + 0xC39EC3) & 0xFFFFFF;
    return last();
  }
};

}  // namespace

Single RND() {
  retrace::charge(value_cost::random);
  return state<Generator>().next();
}

Single RND(Number n) {
  retrace::charge(value_cost::random + value_cost::random_argument);
  auto& generator = state<Generator>();
  const float argument = n.to_single();
  if (argument == 0) return generator.last();
  if (argument < 0) {
    const auto bits = std::bit_cast<std::uint32_t>(argument);
    generator.seed = bits + (bits >> 24);
  }
  return generator.next();
}

void RANDOMIZE(Number seed) {
  const double value = seed.to_double();
  const std::uint64_t bits = value == 0 ? 0 : std::bit_cast<std::uint64_t>(value);
  reseed(static_cast<std::int16_t>(bits >> 32 ^ bits >> 48));
  machine().rest({retrace::Rest::seeding});
  retrace::statement(value_cost::randomize);
}

void detail::reseed(std::int16_t bits) {
  std::uint32_t& seed = state<Generator>().seed;
  seed = static_cast<std::uint16_t>(bits) << 8 | (seed & 0xFF);
}

void detail::reset_random() { state<Generator>() = {}; }

}  // namespace qb
