#include "live/host_mouse.hpp"

#include <utility>

#include "xray/layout.hpp"

namespace retrace {
namespace {

// A tap on a touchpad has no length, and a program that polls would miss it.
constexpr Time shortest_click = from_seconds(0.06);
// Programs hide the pointer whenever they draw, which should not make the user's flash up.
constexpr Time longest_blink = from_seconds(0.5);

}  // namespace

void HostMouse::take_motion(double x, double y, bool xray, Machine& machine) {
  if (xray) {
    x = (x * layout::whole.width - layout::monitor.x) / layout::monitor.width;
    y = (y * layout::whole.height - layout::monitor.y) / layout::monitor.height;
  }
  const bool inside = x >= 0 && x < 1 && y >= 0 && y < 1;
  // The move that leaves the monitor takes the pointer to its edge.
  if (std::exchange(on_monitor_, inside) || inside || machine.mouse().buttons() != 0)
    machine.mouse().move_across(x, y);
}

void HostMouse::take_button(Mouse::Button button, bool pressed, Machine& machine) {
  Mouse& mouse = machine.mouse();
  Time& held_until = held_until_.at(button);
  if (!pressed) {
    machine.schedule(
        held_until, [&mouse, button] { mouse.set_button(button, false); }, &held_until);
  } else if (on_monitor_) {
    machine.cancel(&held_until);
    mouse.set_button(button, false);
    mouse.set_button(button, true);
    held_until = machine.now() + shortest_click;
  }
}

bool HostMouse::replaces_pointer(Machine& machine) {
  if (machine.mouse().shown()) replaces_until_ = machine.now() + longest_blink;
  return on_monitor_ && machine.now() < replaces_until_;
}

}  // namespace retrace
