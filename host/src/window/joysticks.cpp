#include "window/joysticks.hpp"

#include <SDL.h>

namespace retrace {

void read_sdl_joysticks(Machine& machine) {
  if (SDL_WasInit(SDL_INIT_JOYSTICK) == 0 && SDL_InitSubSystem(SDL_INIT_JOYSTICK) != 0) return;
  std::array<SDL_Joystick*, 2> devices{};
  for (int number = 0; number < 2 && number < SDL_NumJoysticks(); ++number) {
    devices[number] = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(number));
    if (devices[number] == nullptr) devices[number] = SDL_JoystickOpen(number);
  }
  SDL_JoystickUpdate();  // one that was just opened has reported nothing yet
  for (int number = 0; number < 2; ++number) {
    SDL_Joystick* device = devices[number];
    Joystick& stick = machine.joystick(number);
    stick.connected = device != nullptr;
    for (int i = 0; i < 2; ++i) {
      const bool down = stick.connected && SDL_JoystickGetButton(device, i) != 0;
      if (down && !stick.buttons[i]) ++stick.presses[i];
      stick.buttons[i] = down;
      stick.axes[i] = stick.connected ? SDL_JoystickGetAxis(device, i) / 32768.0 : 0;
    }
  }
}

}  // namespace retrace
