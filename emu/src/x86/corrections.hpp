// The instructions that libx86emu 3.5 gets wrong, carried out here as Intel's manual describes them.
//
//   Shifts and rotations   It does not cut counts to five bits, and SAR leaves wrong bits and flags.
//   BT, BTS, BTR, BTC      In memory, it misses the bit that a register names.
//   DAS, AAM               It leaves wrong digits or flags.
//   [ebp+disp8]            It takes DS for SS.
//
// The recorded suite `instructions` tries them all.
#pragma once

#include "x86/core.hpp"

namespace retrace::x86 {

// Carries out the next instruction and gives true, or else prepares the library for it.
bool run_corrected(Core& core, x86emu_regs_t& cpu, const Instruction& instruction);

}  // namespace retrace::x86
