// `retrace lab`: experiments on the timer and the screen, and on the user's own program.
#pragma once

namespace retrace::lab {

// argv[0] is the verb. Gives the exit status.
int command(int argc, const char* const* argv);

}  // namespace retrace::lab
