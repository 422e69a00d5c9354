// The debugger's ways back that need to understand pictures. Both may throw a Refusal.
#pragma once

#include <retrace/runner/debug/debugger.hpp>

namespace retrace::lab {

// To the statement that gave a pixel of the monitor its colour. The place is in parts of the picture's width
// and height.
void back_to_pixel(runner::Debugger& debugger, double x, double y);
// To the moment at which the monitor has just shown a damaged frame.
void back_to_damage(runner::Debugger& debugger);

}  // namespace retrace::lab
