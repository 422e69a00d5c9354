// The software arithmetic and the maths functions, held to a real x87 and its C library.
#include <retrace/basic/wide.hpp>

#if LDBL_MANT_DIG == 64 && !defined(RETRACE_SOFTWARE_WIDE)

#include <cmath>
#include <random>
#include <retrace/basic/wide_literal.hpp>
#include <retrace/basic/wide_maths.hpp>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "values/precise.hpp"

namespace {

using qb::detail::as_float80;
using qb::software::Float80;

static_assert(sqrt(Float80(6.25)) * 2 - 1 / Float80(2) == 4.5);

// Long runs of equal bits bring results next to a half, where rounding is hardest.
long double awkward_wide(std::mt19937_64& random, int spread) {
  std::uint64_t bits = random() % 4 == 0 ? random() : 0;
  for (auto runs = random() % 4; runs > 0; --runs) bits ^= ~std::uint64_t{0} >> random() % 64;
  const auto size = static_cast<long double>(bits | std::uint64_t{1} << 63);
  const int exponent = static_cast<int>(random() % (2 * spread)) - spread;
  return std::ldexp(random() % 2 == 0 ? size : -size, exponent - 63);
}

std::vector<long double> edge_cases() {
  std::vector<long double> cases;
  for (const long double size : std::initializer_list<long double>{0,
                                                                   .5,
                                                                   1,
                                                                   2,
                                                                   3,
                                                                   0x1p63,
                                                                   LDBL_TRUE_MIN,
                                                                   3 * LDBL_TRUE_MIN,
                                                                   LDBL_MIN - LDBL_TRUE_MIN,
                                                                   LDBL_MIN,
                                                                   LDBL_MAX,
                                                                   0x1p16319L,
                                                                   DBL_TRUE_MIN,
                                                                   0x1p-1075L,
                                                                   DBL_MAX,
                                                                   DBL_MAX + 0x1p970L,
                                                                   FLT_TRUE_MIN,
                                                                   0x1p-150,
                                                                   FLT_MAX,
                                                                   FLT_MAX + 0x1p103,
                                                                   HUGE_VALL,
                                                                   std::nan(""),
                                                                   std::nan("0x12345678912")}) {
    cases.insert(cases.end(), {size, -size});
  }
  return cases;
}

template <class A, class B>
bool has_same_bits(A a, B b) {
  constexpr std::size_t size = sizeof a < 10 ? sizeof a : 10;  // the rest of a Wide is padding
  return std::string_view(reinterpret_cast<const char*>(&a), size) ==
         std::string_view(reinterpret_cast<const char*>(&b), size);
}

bool converts_as_x87(long double a) {
  const Float80 x = as_float80(a);
  const auto single = static_cast<float>(a);
  const auto real = static_cast<double>(a);
  if (std::abs(a) < 0x1p63) {
    const auto whole = static_cast<std::int64_t>(a);
    if (static_cast<std::int64_t>(x) != whole || !has_same_bits(Float80(whole), 1.0L * whole)) return false;
  }
  return has_same_bits(static_cast<float>(x), single) && has_same_bits(static_cast<double>(x), real) &&
         has_same_bits(static_cast<long double>(x), a) &&
         has_same_bits(Float80(single), static_cast<long double>(single)) &&
         has_same_bits(Float80(real), static_cast<long double>(real));
}

void check_against_x87(long double a, long double b) {
  const Float80 x = as_float80(a), y = as_float80(b);
  if (!has_same_bits(x + y, a + b) || !has_same_bits(x - y, a - b) || !has_same_bits(x * y, a * b) ||
      !has_same_bits(x / y, a / b) || !has_same_bits(sqrt(x), std::sqrt(a)) || (x <=> y) != (a <=> b) ||
      !converts_as_x87(a)) {
    FAIL(std::hexfloat << a << " and " << b);
  }
}

/// The C library's functions are themselves up to one step from the true value.
bool is_within_a_step(long double ours, long double library) {
  return std::isnan(library) ? std::isnan(ours) : ours == library || std::nextafter(ours, library) == library;
}

void check_against_library(long double a, long double b) {
  using namespace qb::detail;
  const long double base = std::isinf(a) ? HUGE_VALL : a;  // C lets minus infinity have a root
  if (!is_within_a_step(wide_atan(a), std::atan(a)) || !is_within_a_step(wide_log(a), std::log(a)) ||
      !is_within_a_step(wide_exp(a), std::exp(a)) || (!std::isnan(a) && wide_floor(a) != std::floor(a)) ||
      (a != 0 && !is_within_a_step(wide_pow(base, b), std::pow(base, b)))) {
    FAIL(std::hexfloat << a << " and " << b);
  }
}

}  // namespace

TEST_CASE("Float80 calculates, compares and converts as the x87 does") {
  for (const long double a : edge_cases()) {
    for (const long double b : edge_cases()) check_against_x87(a, b);
  }
  std::mt19937_64 random(1);
  for (const int spread : {2, 66, 160, 1'100, 16'450}) {
    for (int round = 0; round < 100'000; ++round) {
      const long double a = awkward_wide(random, spread);
      check_against_x87(a, awkward_wide(random, spread));
    }
  }
}

TEST_CASE("ATN, LOG, EXP, INT and powers are good to the last bit of a Wide") {
  for (const long double a : edge_cases()) {
    for (const long double b : edge_cases()) check_against_library(a, b);
  }
  std::mt19937_64 random(2);
  for (const int spread : {1, 4, 14, 70}) {
    for (int round = 0; round < 5'000; ++round) {
      const long double a = awkward_wide(random, spread);
      check_against_library(a, awkward_wide(random, 7));
    }
  }
  CHECK(qb::detail::wide_pow(3, 40) == 12157665459056928801U);
  CHECK(qb::detail::wide_pow(1'000'000, .5) == 1'000);
}

TEST_CASE("a literal is the nearest Wide") {
  const auto check = [](const std::string& text) {
    if (qb::detail::wide_literal(text) != std::strtold(text.c_str(), nullptr)) FAIL(text);
  };
  for (const char* text : {"0", "0E99", "1.", ".5", "1e+5", "1E99999999999", "1E-99999999999",
                           "18446744073709551617", "18446744073709551619", "9223372036854775808.5",
                           "18446744073709551617.00000000000000000000000000000001"}) {
    check(text);
  }
  std::mt19937_64 random(3);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (auto count = 1 + random() % 45; count > 0; --count) text += static_cast<char>('0' + random() % 10);
    text.insert(random() % text.size(), ".");
    check(round % 2 == 0 ? text : text + "E" + std::to_string(static_cast<int>(random() % 660) - 330));
  }
  CHECK(qb::detail::wide_literal("1'000.5D-1") == 100.05L);
}

#endif
