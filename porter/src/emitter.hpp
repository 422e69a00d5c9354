// Puts the C++ file together.
#pragma once

#include "syntax.hpp"

namespace retrace::porter {

/// For a program that has passed the analysis.
std::string emit(Program& program, const Sources& sources, const Options& options);

/// Whether a line `' adapter: vga` asks for a VGA or, with no such line, the program may need one.
bool wants_vga(const Program& program, const Sources& sources);

}  // namespace retrace::porter
