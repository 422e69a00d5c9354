// SIN, COS and TAN to the last bits of a Wide, several times faster than the x87's own.
#include <array>
#include <cmath>
#include <retrace/basic/maths.hpp>
#include <retrace/basic/wide_maths.hpp>

#include "values/costs.hpp"
#include "values/precise.hpp"
#include "values/wide_constants.hpp"

namespace qb::detail {
namespace {

// QBasic reduces angles by pi rounded to 64 bits, not by the true pi. SIN(2 ^ 31) shows the difference.
constexpr Wide pi = wide_pi;
constexpr int steps = 256;  // of the table, in a full turn
constexpr int quarter = steps / 4;
constexpr Wide step = 2 * pi / steps;

// Each half has so few bits that its product with a count of steps is exact.
constexpr Wide step_high = static_cast<Wide>(static_cast<std::int64_t>(step * 0x1p37)) / 0x1p37;
constexpr Wide step_low = step - step_high;
constexpr double largest_direct_angle = 0x1p24;
constexpr Wide largest_angle = 0x1p32;

constexpr Precise sine_by_series(const Precise& angle) {
  const Precise square = angle * angle;
  Precise sum = 0;
  for (int n = 35; n > 0; n -= 2) sum = 1 - sum * square / ((n + 1) * (n + 2));
  return sum * angle;
}

// The table covers a turn and a quarter, so that it holds the cosines too.
constexpr std::array<Wide, steps + quarter> make_sines() {
  std::array<Wide, steps + quarter> table{};
  for (int i = 0; i <= quarter; ++i) {
    table[i] = table[2 * quarter - i] = sine_by_series(i * Precise(Float80(step))).rounded();
  }
  for (int i = 2 * quarter; i < steps + quarter; ++i) table[i] = -table[i - 2 * quarter];
  return table;
}

constexpr std::array<Wide, steps + quarter> sines = make_sines();

// The exact remainder, for an angle of more than a turn.
Wide within_a_turn(Wide angle) {
  require(wide_abs(angle) < largest_angle);
  constexpr Float80 turn = 2 * pi;
  const Float80 parts = as_float80(angle);
  const Uint128 size = Uint128{parts.significand()} << (parts.scale() - turn.scale());
  return static_cast<Wide>(Float80::nearest(parts.is_negative(), size % turn.significand(), turn.scale()));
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

Wide wide_sin(Wide angle) { return shifted_sine(angle, 0); }
Wide wide_cos(Wide angle) { return shifted_sine(angle, quarter); }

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
