// INT 33h.
#pragma once

#include <retrace/emu/call.hpp>

namespace retrace::bios {

void serve_mouse(Call& call);

}  // namespace retrace::bios
