// SDL's keys and joysticks as the PC's.
#pragma once

#include <SDL.h>

#include <optional>
#include <retrace/emu/machine.hpp>

namespace retrace {

// By its place on the board. For a press, the character is what the user's own layout types there.
std::optional<Key> pc_key(const SDL_KeyboardEvent& event);

// Text that came without a key of its own: dead keys, compose, input methods.
void type_text(const SDL_TextInputEvent& event, Keyboard& keyboard);

void read_joysticks(Machine& machine);

}  // namespace retrace
