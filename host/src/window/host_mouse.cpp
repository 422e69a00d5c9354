#include "window/host_mouse.hpp"

#include <utility>

namespace retrace {
namespace {

// A tap on a touchpad has no length, and a program that polls would miss it.
constexpr Time shortest_click = from_seconds(0.06);
// Programs hide the pointer whenever they draw, which should not make the user's flash up.
constexpr Time longest_blink = from_seconds(0.5);

}  // namespace

void HostMouse::take_motion(SDL_FPoint place, Machine& machine) {
  const bool inside = place.x >= 0 && place.x < 1 && place.y >= 0 && place.y < 1;
  // The move that leaves the monitor takes the pointer to its edge.
  if (std::exchange(on_monitor_, inside) || inside || machine.mouse().buttons() != 0)
    machine.mouse().move_across(place.x, place.y);
}

void HostMouse::take_button(const SDL_MouseButtonEvent& event, Machine& machine) {
  if (event.button > SDL_BUTTON_RIGHT) return;
  const Mouse::Button button = event.button == SDL_BUTTON_LEFT    ? Mouse::left
                               : event.button == SDL_BUTTON_RIGHT ? Mouse::right
                                                                  : Mouse::middle;
  Mouse& mouse = machine.mouse();
  Time& held_until = held_until_.at(button);
  if (event.state == SDL_RELEASED) {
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
