// SDL's first two joysticks as the PC's.
#pragma once

#include <retrace/emu/machine.hpp>

namespace retrace {

void read_sdl_joysticks(Machine& machine);

}  // namespace retrace
