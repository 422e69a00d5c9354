// The software arithmetic of WebAssembly and Arm, held to a real x87.
#include <cfloat>

#if LDBL_MANT_DIG == 64

#include <cmath>
#include <random>
#include <retrace/basic/float80.hpp>

#include "support/catch.hpp"

namespace {

// Long runs of equal bits bring results next to a half, where rounding twice goes wrong.
long double awkward_wide(std::mt19937_64& random, int spread) {
  std::uint64_t bits = random() % 4 == 0 ? random() : 0;
  for (auto runs = random() % 4; runs > 0; --runs) bits ^= ~std::uint64_t{0} >> random() % 64;
  const auto size = static_cast<long double>(bits | std::uint64_t{1} << 63);
  return std::ldexp(random() % 2 == 0 ? size : -size,
                    static_cast<int>(random() % (2 * spread)) - spread - 63);
}

bool is_same_real(long double a, long double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

}  // namespace

TEST_CASE("Float80 adds, subtracts, multiplies and divides as the x87 does") {
  using qb::software::Float80;
  using qb::software::Quad;
  std::mt19937_64 random(1);
  int saved_from_rounding_twice = 0;
  for (int round = 0; round < 1'000'000; ++round) {
    const int spread = round % 100 == 0 ? 8'100 : 66;
    const long double a = awkward_wide(random, spread), b = awkward_wide(random, spread);
    const Float80 x = a, y = b;
    if (!is_same_real(x + y, a + b) || !is_same_real(x - y, a - b) || !is_same_real(x * y, a * b) ||
        !is_same_real(x / y, a / b)) {
      FAIL(std::hexfloat << a << " and " << b);
    }
    saved_from_rounding_twice += is_same_real(Float80(Quad{a} * b), a * b) ? 0 : 1;
  }
  CHECK(std::isinf(static_cast<long double>(Float80(LDBL_MAX) + LDBL_MAX * 0x1p-64L)));
  CHECK(saved_from_rounding_twice > 100);
}

#endif
