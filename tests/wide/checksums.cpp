// Pins all 80 bits of the maths functions over seeded arguments.
//
// This does without Catch2, whose library is not built for another size of `long double`.
#include <cinttypes>
#include <cstdio>
#include <random>
#include <retrace/basic/maths.hpp>
#include <string>

namespace {

using qb::Wide;
using namespace qb::detail;

// The standard fixes this generator's sequence, but not that of its distributions.
std::mt19937_64 generator;

/// A number of 64 random bits whose magnitude is below 2^highest, and at least 2^lowest.
Wide positive(int lowest, int highest) {
  const int exponent = lowest + static_cast<int>(generator() % (highest - lowest));
  return static_cast<Wide>(qb::software::Float80::nearest(false, generator() | 1ULL << 63, exponent - 63));
}

Wide of_either_sign(int lowest, int highest) {
  const Wide size = positive(lowest, highest);
  return generator() % 2 == 0 ? size : -size;
}

Wide real_power() {
  const Wide base = positive(-20, 20);
  return power(base, of_either_sign(-8, 11));
}

Wide whole_power() {
  const Wide base = of_either_sign(-20, 20);
  return power(base, round_down(of_either_sign(0, 8)));
}

Wide literal() {
  const std::string digits = std::to_string(generator());
  return wide_literal(digits + "E" + std::to_string(static_cast<int>(generator() % 640) - 340));
}

Wide stored_expression() {
  const qb::Single a = of_either_sign(-9, 9);
  const qb::Double b = of_either_sign(-9, 9);
  using qb::operator""_d;
  return qb::Number(qb::Double(a / b + b * .1_d) - qb::Single(a * b) + qb::Long(a * 3)).wide();
}

struct Pinned {
  const char* name;
  Wide (*next_result)();
  std::uint64_t checksum;
};

constexpr Pinned all_pinned[] = {
    {"SIN", [] { return sine(of_either_sign(-12, 32)); }, 0xE6DF29BC4F539D33},
    {"COS", [] { return cosine(of_either_sign(-12, 32)); }, 0x55E436ABD257913F},
    {"TAN", [] { return tangent(of_either_sign(-12, 32)); }, 0xB98E7F32BDFE22BB},
    {"ATN", [] { return arctangent(of_either_sign(-12, 12)); }, 0x88A75E3CBE7C5934},
    {"SQR", [] { return square_root(positive(-99, 99)); }, 0x3866E165871067E8},
    {"LOG", [] { return logarithm(positive(-30, 30)); }, 0xECB93E6E3717353F},
    {"EXP", [] { return exponential(of_either_sign(-20, 15)); }, 0xFBC4D86812861F23},
    {"INT", [] { return round_down(of_either_sign(-3, 66)); }, 0x3E49016F1358F113},
    {"real powers", real_power, 0x1EA7ACFE1BBABD7A},
    {"whole powers", whole_power, 0x079C551F22E612BD},
    {"literals", literal, 0x1FF1002160D94132},
    {"stored expressions", stored_expression, 0xB15C705F9CDBAB54},
};

/// FNV-1a, over the ten bytes of each result.
std::uint64_t checksum_of(Wide (*next_result)()) {
  generator.seed(1);
  std::uint64_t sum = 0xCBF29CE484222325;
  for (int round = 0; round < 20'000; ++round) {
    const Wide result = next_result();
    unsigned char bytes[10];
    std::memcpy(bytes, &result, sizeof bytes);
    for (const unsigned char byte : bytes) sum = (sum ^ byte) * 0x100000001B3;
  }
  return sum;
}

}  // namespace

int main() {
  int status = 0;
  for (const Pinned& pinned : all_pinned) {
    const std::uint64_t sum = checksum_of(pinned.next_result);
    if (sum == pinned.checksum) continue;
    std::printf("%s: 0x%016" PRIX64 ", not 0x%016" PRIX64 "\n", pinned.name, sum, pinned.checksum);
    status = 1;
  }
  return status;
}
