// The teaching view: the monitor beside the program, the card and the clocks.
#pragma once

#include <retrace/runner/display.hpp>
#include <retrace/runner/run.hpp>

namespace retrace::lab {

// Gives the display an X-ray, which starts closed.
void add_xray(runner::Display& display, runner::Run& run);

}  // namespace retrace::lab
