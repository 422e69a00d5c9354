// What the BIOS, DOS and the mouse driver do for a program that calls them.
#pragma once

#include <retrace/emu/x86.hpp>

namespace qb::detail {

/// It takes time, may wait, and may throw Stop.
void serve_interrupt(int number, retrace::CpuRegisters& registers);

}  // namespace qb::detail
