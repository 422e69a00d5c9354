#include "values/random.hpp"

#include <bit>
#include <retrace/basic/maths.hpp>

#include "core/state.hpp"
#include "values/costs.hpp"

namespace qb {

using namespace detail;

Single RND() {
  retrace::charge(value_cost::random);
  return state().generator.next();
}

Single RND(Number n) {
  retrace::charge(value_cost::random + value_cost::random_argument);
  auto& generator = state().generator;
  const float argument = n.to_single();
  if (argument == 0) return generator.last();
  if (argument < 0) {
    const auto bits = std::bit_cast<std::uint32_t>(argument);
    generator.seed = bits + (bits >> 24);
  }
  return generator.next();
}

void RANDOMIZE(Number seed) {
  const auto& substitute = state().substitutes.seed;
  const double value = substitute ? substitute(seed.to_double()) : seed.to_double();
  const std::uint64_t bits = value == 0 ? 0 : std::bit_cast<std::uint64_t>(value);
  reseed(static_cast<std::int16_t>(bits >> 32 ^ bits >> 48));
  observers().rest({retrace::Rest::seeding});
  retrace::statement(value_cost::randomize);
}

void detail::reseed(std::int16_t bits) {
  std::uint32_t& seed = state().generator.seed;
  seed = static_cast<std::uint16_t>(bits) << 8 | (seed & 0xFF);
}

}  // namespace qb
