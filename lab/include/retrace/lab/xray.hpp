// The teaching view: the monitor beside the program, the card and the clocks.
#pragma once

#include <retrace/runner/debug/debugger.hpp>
#include <retrace/runner/display.hpp>

namespace retrace::lab {

// Gives the display an X-ray, which starts closed.
void add_xray(runner::Display& display, runner::Run& run, runner::Debugger* debugger = nullptr);

}  // namespace retrace::lab
