// The time of day, which moves in ticks of 55 ms.
#pragma once

#include <retrace/basic/string.hpp>

namespace qb {

Single TIMER();                    // TIMER
String TIME();                     // TIME$
String DATE();                     // DATE$
void SET_TIME(Text time);          // TIME$ = "hh:mm:ss"
void SET_DATE(Text date);          // DATE$ = "mm-dd-yyyy"
void SLEEP(Optional seconds = _);  // SLEEP [seconds]

/// The exact virtual time, for measuring a program. No PC could ask this, and it costs nothing.
double seconds_since_boot();

}  // namespace qb
