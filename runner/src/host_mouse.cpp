#include <retrace/runner/host_mouse.hpp>

#include <utility>

namespace retrace::runner {
namespace {

// A tap on a touchpad has no length, and a program that polls would miss it.
constexpr Time shortest_click = from_seconds(0.06);
// Programs hide the pointer whenever they draw, which should not make the user's flash up.
constexpr Time longest_blink = from_seconds(0.5);

}  // namespace

void HostMouse::take_motion(double x, double y) {
  const bool inside = x >= 0 && x < 1 && y >= 0 && y < 1;
  // The move that leaves the monitor takes the pointer to its edge.
  if (std::exchange(on_monitor_, inside) || inside || observers_.machine().mouse().buttons() != 0)
    inputs_.send(input::MouseMove{x, y});
}

void HostMouse::take_button(Mouse::Button button, bool pressed) {
  Time& held_until = held_until_.at(button);
  const auto release = [this, button] { inputs_.send(input::MouseButton{button, false}); };
  if (!pressed) return observers_.schedule(held_until, release, &held_until);
  if (!on_monitor_) return;
  observers_.cancel(&held_until);
  release();
  inputs_.send(input::MouseButton{button, true});
  held_until = observers_.machine().now() + shortest_click;
}

bool HostMouse::replaces_pointer() {
  const Machine& machine = observers_.machine();
  if (machine.mouse().shown()) replaces_until_ = machine.now() + longest_blink;
  return on_monitor_ && machine.now() < replaces_until_;
}

}  // namespace retrace::runner
