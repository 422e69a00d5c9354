// Finds what each name means and checks all types.
#pragma once

#include "sources.hpp"

namespace retrace::language {

void analyse(Program& program, Sources& sources);

/// Completes the arrays' bounds and the procedures' sizes. Throws if there is too much.
void measure_storage(Program& program);
/// An array that is over the limit counts as the limit plus one byte.
std::size_t array_bytes(const std::vector<Bounds>& bounds, const Type& element);

/// Whether a line `' adapter: vga` asks for a VGA or, with no such line, the program may need one.
bool wants_vga(const Program& program);

}  // namespace retrace::language
