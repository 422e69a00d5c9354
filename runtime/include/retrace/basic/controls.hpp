// Keyboard, joysticks and light pen, as a program polls them.
#pragma once

#include <retrace/basic/string.hpp>

namespace qb {

String INKEY();               // INKEY$
Integer STICK(Number which);  // STICK(n): x and y of stick A, then of stick B
Integer STRIG(Number which);  // STRIG(n): even n, pressed since last asked; odd n, down now
Integer PEN(Number which);    // PEN(n): there is no light pen

}  // namespace qb
