// The window's keys, laid over the X-ray.
#pragma once

#include <retrace/lab/canvas.hpp>

namespace retrace {

void draw_key_list(Canvas& canvas, bool with_debugger);

}  // namespace retrace
