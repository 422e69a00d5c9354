// The speaker. Notes take their true time, with or without an audio device.
#pragma once

#include <retrace/basic/string.hpp>

namespace qb {

void SOUND(Number hertz, Number ticks);  // SOUND hertz, ticks
void BEEP();                             // BEEP
void PLAY(Text tune);                    // PLAY tune$
Integer PLAY_COUNT(Number ignored = 0);  // PLAY(n): notes in the queue

}  // namespace qb
