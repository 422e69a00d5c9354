// Starting a program.
#pragma once

namespace qb {

/// What a program prefers. Its command line overrides each.
struct Defaults {
  const char* cpu = nullptr;      // as for --cpu
  const char* adapter = nullptr;  // as for --adapter
  const char* title = nullptr;    // the program's name in the window and in messages
  int boot_tick = -1;             // as for --tick
  // The BASIC file, then its includes, then null. Errors quote them, and no output replaces them.
  const char* const* sources = nullptr;
  const char* cure = nullptr;         // as for --cure
  const char* fingerprint = nullptr;  // of those sources, by which --replay knows the program
};

/// Boots a PC as the command line says, runs the program on it, and gives main's exit status.
int run(int argc, char** argv, void (*program)(), const Defaults& defaults = {});

}  // namespace qb
