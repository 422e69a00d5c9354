#include "window/input.hpp"

#include <array>
#include <retrace/emu/code_page.hpp>

namespace retrace {
namespace {

// SDL numbers keys as USB does. These are the PC's scan codes for SDL_SCANCODE_A and on; 80h marks a grey
// key.
constexpr std::uint8_t grey = 0x80;
// clang-format off
constexpr std::array<std::uint8_t, 97> usb_to_pc{
    30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44,  // A-Z
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11,                                    // 1-0
    28, 1, 14, 15, 57, 12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53, // Enter to slash
    58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 87, 88,                // Caps Lock, F1-F12
    0, 70, scan::pause,                                                // Print Screen, Scroll Lock, Pause
    grey | 82, grey | 71, grey | 73, grey | 83, grey | 79, grey | 81,  // Insert to Page Down
    grey | 77, grey | 75, grey | 80, grey | 72,                        // arrows
    69, grey | 53, 55, 74, 78, grey | 28,                              // Num Lock, keypad / * - + Enter
    79, 80, 81, 75, 76, 77, 71, 72, 73, 82, 83,                        // keypad 1-9, 0, point
    86};                                                               // the 102nd key
// clang-format on

std::uint8_t pc_code(SDL_Scancode code) {
  switch (code) {
    case SDL_SCANCODE_LCTRL: return scan::control;
    case SDL_SCANCODE_RCTRL: return grey | scan::control;
    case SDL_SCANCODE_LSHIFT: return scan::left_shift;
    case SDL_SCANCODE_RSHIFT: return scan::right_shift;
    case SDL_SCANCODE_LALT: return scan::alt;
    case SDL_SCANCODE_RALT: return grey | scan::alt;
    default: break;
  }
  const std::size_t index = code - SDL_SCANCODE_A;
  return index < usb_to_pc.size() ? usb_to_pc[index] : 0;
}

// SDL sends what a key types as the event right after its press.
std::uint8_t take_typed_character() {
  SDL_Event next;
  if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 || next.type != SDL_TEXTINPUT)
    return 0;
  SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
  return static_cast<std::uint8_t>(code_page::from_utf8(next.text.text)[0]);
}

}  // namespace

std::optional<Key> pc_key(const SDL_KeyboardEvent& event) {
  const std::uint8_t typed = event.state == SDL_PRESSED ? take_typed_character() : 0;
  const std::uint8_t code = pc_code(event.keysym.scancode);
  if (event.repeat != 0 || (code == 0 && typed == 0)) return std::nullopt;  // the Keyboard repeats by itself
  const bool shortcut = (event.keysym.mod & (KMOD_CTRL | KMOD_LALT)) != 0;
  return Key{static_cast<std::uint8_t>(code & ~grey), (code & grey) != 0, shortcut ? std::uint8_t{0} : typed};
}

void type_text(const SDL_TextInputEvent& event, Keyboard& keyboard) {
  for (const char character : code_page::from_utf8(event.text))
    keyboard.type(static_cast<std::uint8_t>(character));
}

void read_joysticks(Machine& machine) {
  if (SDL_WasInit(SDL_INIT_JOYSTICK) == 0 && SDL_InitSubSystem(SDL_INIT_JOYSTICK) != 0) return;
  for (int number = 0; number < 2; ++number) {
    SDL_Joystick* device = nullptr;
    if (number < SDL_NumJoysticks()) {
      device = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(number));
      if (device == nullptr) device = SDL_JoystickOpen(number);
    }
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
