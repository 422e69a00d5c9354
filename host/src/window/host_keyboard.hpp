// The user's keyboard as the PC's. Port 60h gets a key's place on the board, and the buffer what the
// user's layout makes of it, as under DOS with KEYB loaded.
#pragma once

#include <SDL.h>

#include <retrace/emu/machine.hpp>

namespace retrace {

class HostKeyboard {
 public:
  HostKeyboard(Inputs& inputs, const Machine& machine) : inputs_(inputs), machine_(machine) {}

  void take(const SDL_KeyboardEvent& event);
  // Text that came without a key of its own, from an input method.
  void take(const SDL_TextInputEvent& event);
  // Passes on the lock keys' state in these SDL modifiers, if it has changed.
  void follow_locks(unsigned modifiers);

 private:
  Inputs& inputs_;
  const Machine& machine_;
  std::uint8_t locks_ = 0;
};

// The scan code of the US key with the same label, or else in the same place.
std::uint8_t us_scan_code(const SDL_Keysym& key);

}  // namespace retrace
