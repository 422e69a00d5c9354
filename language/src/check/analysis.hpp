// Finds what each name means and checks all types.
#pragma once

#include "sources.hpp"

namespace retrace::language {

void analyse(Program& program, Sources& sources);

/// Completes the arrays' bounds and the procedures' sizes. Throws if there is too much.
void measure_storage(Program& program);
/// An array that is over the limit counts as the limit plus one byte.
std::size_t array_bytes(const std::vector<Bounds>& bounds, const Type& element);

/// The card that a line such as `' adapter: vga` asks for. Else "vga" if the program plainly needs one, or
/// "auto".
std::string_view adapter_for(const Program& program);

}  // namespace retrace::language
