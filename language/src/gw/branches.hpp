// GW-BASIC's IF only skips statements, so a FOR can be inside one and its NEXT outside.
#pragma once

#include "gw/lines.hpp"

namespace retrace::language::gw {

/// Appends the line as QBasic's parser takes it. Where its IFs would cut through a loop, they become jumps.
void write_line(const Line& line, Tokens& tokens);

}  // namespace retrace::language::gw
