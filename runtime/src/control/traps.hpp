// What other statements have to tell the event traps.
#pragma once

namespace qb::detail {

/// KEY n, CHR$(flags) + CHR$(scan_code), for n from 15 to 25.
void define_trap_key(int key, int flags, int scan_code);

/// Turns all traps off and forgets their subroutines.
void reset_traps();

}  // namespace qb::detail
