// Ending a program.
#pragma once

namespace qb {

[[noreturn]] void END();     // END: a window keeps the last picture until a key
[[noreturn]] void STOP();    // STOP: the same
[[noreturn]] void SYSTEM();  // SYSTEM: a window closes at once

}  // namespace qb
