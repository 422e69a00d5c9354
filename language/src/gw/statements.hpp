// The statements that GW-BASIC and the PCjr's BASIC have and QBasic lacks, or spells otherwise.
#pragma once

#include "gw/lines.hpp"

namespace retrace::language::gw {

/// Each becomes what QBasic would say, or nothing if it is harmless, or a token that says why it cannot run.
void reword_statements(Lines& lines);

/// GW-BASIC obeys a DEFtype when it gets there, and QBasic from there on in the text. So one at the start of
/// a later part is repeated before each jump to that part. Returns whether there was any.
bool repeat_deftypes(Lines& lines);

/// A statement that raises this error, and gives the reason.
Tokens refusal(Position at, int number, const std::string& reason);

}  // namespace retrace::language::gw
