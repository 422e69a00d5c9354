#include <array>
#include <cmath>
#include <retrace/basic/controls.hpp>
#include <retrace/basic/error.hpp>
#include <utility>

#include "console/keys.hpp"
#include "core/state.hpp"
#include "devices/costs.hpp"

namespace qb {
namespace {

using namespace detail;

int checked(Number which, int highest) {
  const int number = which.to_integer();
  require(number >= 0 && number <= highest);
  return number;
}

}  // namespace

String INKEY() {
  retrace::charge(device_cost::inkey);
  observers().rest({retrace::Rest::keys});
  const auto key = poll_key();
  if (!key) return {};
  const std::array bytes{static_cast<char>(key->character), static_cast<char>(key->code)};
  return Text(bytes.data(), key->character == 0 ? 2 : 1);
}

// STICK(0) takes all four readings, 1 to 200; the others only report them.
Integer STICK(Number which) {
  const int axis = checked(which, 3);
  auto& positions = state().sticks.positions;
  retrace::charge(device_cost::stick, axis == 0 ? device_cost::stick_ns : 0);
  if (axis == 0) observers().rest({retrace::Rest::keys});
  for (int i = 0; axis == 0 && i < 4; ++i) {
    const retrace::Joystick& stick = machine().joystick(i / 2);
    positions[i] = stick.connected ? static_cast<int>(std::lround(100.5 + 99.5 * stick.axes[i % 2])) : 0;
  }
  return positions[axis];
}

// Pairs of numbers: the first buttons of A and B, then their second buttons.
Integer STRIG(Number which) {
  const int number = checked(which, 7);
  retrace::charge(device_cost::stick, device_cost::port_ns);
  std::int64_t& reported = state().sticks.presses_reported[number / 2];
  const retrace::Joystick& stick = machine().joystick(number / 2 % 2);
  const int button = number / 4;
  if (number % 2 == 1) return stick.buttons[button] ? -1 : 0;
  return std::exchange(reported, stick.presses[button]) != stick.presses[button] ? -1 : 0;
}

// From 6 on, the results are text positions, which count from 1.
Integer PEN(Number which) {
  retrace::charge(device_cost::stick);
  return checked(which, 9) >= 6 ? 1 : 0;
}

}  // namespace qb
