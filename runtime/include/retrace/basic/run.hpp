// Starting and ending a program.
#pragma once

namespace retrace {
class Inspector;
}

namespace qb {

/// What a program prefers. Its command line overrides each.
struct Defaults {
  const char* cpu = nullptr;      // as for --cpu
  const char* adapter = nullptr;  // as for --adapter
  const char* title = nullptr;    // the program's name in the window and in messages
  int boot_tick = -1;             // as for --tick
  // The BASIC file, then its includes, then null. Errors quote them, and no output replaces them.
  const char* const* sources = nullptr;
  const char* cure = nullptr;               // as for --cure
  retrace::Inspector* inspector = nullptr;  // tells the X-ray the running line and its variables
};

/// Boots a PC as the command line says, runs the program on it, and gives main's exit status.
int run(int argc, char** argv, void (*program)(), const Defaults& defaults = {});

[[noreturn]] void END();     // END: a window keeps the last picture until a key
[[noreturn]] void STOP();    // STOP: the same
[[noreturn]] void SYSTEM();  // SYSTEM: a window closes at once

}  // namespace qb
