// SIN, COS and TAN to the last bits of a Wide, several times faster than the x87's own.
#include <array>
#include <cmath>
#include <retrace/basic/maths.hpp>
#if LDBL_MANT_DIG >= 64
#include <retrace/basic/float80.hpp>
#endif

#include "values/costs.hpp"
#include "values/wide_constants.hpp"

namespace qb::detail {
namespace {

// QBasic reduces angles by pi as a Wide holds it, not by the true one: SIN(2 ^ 31) shows it.
constexpr Wide pi = wide_pi;
constexpr int steps = 256;  // of the table, in a full turn
constexpr int quarter = steps / 4;
constexpr Wide step = 2 * pi / steps;

// Each half has so few bits that its product with a count of steps is exact.
constexpr Wide step_high = static_cast<Wide>(static_cast<std::int64_t>(step * 0x1p37)) / 0x1p37;
constexpr Wide step_low = step - step_high;
constexpr double largest_direct_angle = 0x1p24;
constexpr Wide largest_angle = 0x1p32;

// <cmath> would give each machine other last bits.
#if LDBL_MANT_DIG >= 64
using Precise = software::Quad;
#else
using Precise = double;
#endif

constexpr Precise sine_by_series(Precise angle) {
  Precise sum = 0;
  for (int n = 35; n > 0; n -= 2) sum = 1 - sum * angle * angle / ((n + 1) * (n + 2));
  return sum * angle;
}

// A turn and a quarter, so that it holds the cosines too.
constexpr std::array<Wide, steps + quarter> make_sines() {
  std::array<Wide, steps + quarter> table{};
  for (int i = 0; i < steps + quarter; ++i) {
    const int in_half = i % (2 * quarter);
    const int in_quarter = in_half <= quarter ? in_half : 2 * quarter - in_half;
    const auto value = static_cast<Wide>(sine_by_series(in_quarter * static_cast<Precise>(step)));
    table[i] = i % steps < 2 * quarter ? value : -value;
  }
  return table;
}

constexpr std::array<Wide, steps + quarter> sines = make_sines();

Wide within_a_turn(Wide angle) {
  require(std::abs(angle) < largest_angle);
  return std::fmod(angle, 2 * pi);
}

// The sine of the angle plus so many steps: the nearest entry of the table, and a series for the rest.
Wide shifted_sine(Wide angle, int shift) {
  auto rough = static_cast<double>(angle);
  if (!(std::abs(rough) < largest_direct_angle)) [[unlikely]] {
    angle = within_a_turn(angle);
    rough = static_cast<double>(angle);
  }
  const auto count = static_cast<int>(rough * static_cast<double>(1 / step) + std::copysign(0.5, rough));
  const Wide rest = (angle - count * step_high) - count * step_low;
  const int index = (count + shift) & (steps - 1);

  // These corrections are below 1e-4, so doubles are enough for them.
  const auto small = static_cast<double>(rest);
  const double square = small * small;
  const double cosine_less_one =
      square * (-1. / 2 + square * (1. / 24 + square * (-1. / 720 + square * (1. / 40320))));
  const double sine_less_rest = small * square * (-1. / 6 + square * (1. / 120 + square * (-1. / 5040)));
  return sines[index] + (sines[index] * cosine_less_one + sines[index + quarter] * (rest + sine_less_rest));
}

}  // namespace

Wide sine(Wide angle) {
  retrace::charge(value_cost::sine);
  return shifted_sine(angle, 0);
}

Wide cosine(Wide angle) {
  retrace::charge(value_cost::cosine);
  return shifted_sine(angle, quarter);
}

Wide tangent(Wide angle) {
  retrace::charge(value_cost::tangent);
  const Wide adjacent = shifted_sine(angle, quarter);
  if (adjacent == 0) raise(error::overflow);
  return shifted_sine(angle, 0) / adjacent;
}

}  // namespace qb::detail
