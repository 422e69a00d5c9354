#include "window/joysticks.hpp"

#include <SDL.h>

#include <utility>

namespace retrace {
namespace {

input::Stick read_stick(int number) {
  input::Stick stick{number};
  if (number >= SDL_NumJoysticks()) return stick;
  SDL_Joystick* device = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(number));
  if (device == nullptr) {
    device = SDL_JoystickOpen(number);
    SDL_JoystickUpdate();  // one that was just opened has reported nothing yet
  }
  stick.connected = device != nullptr;
  for (int i = 0; stick.connected && i < 2; ++i) {
    stick.buttons.at(i) = SDL_JoystickGetButton(device, i) != 0;
    stick.axes.at(i) = SDL_JoystickGetAxis(device, i) / 32768.0;
  }
  return stick;
}

}  // namespace

// If this fails, SDL counts no joysticks.
Joysticks::Joysticks() { SDL_InitSubSystem(SDL_INIT_JOYSTICK); }

void Joysticks::send_changes(Inputs& inputs) {
  for (input::Stick& sent : sent_) {
    const input::Stick stick = read_stick(sent.number);
    if (std::exchange(sent, stick) != stick) inputs.send(stick);
  }
}

}  // namespace retrace
