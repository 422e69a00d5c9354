// A program that is given away has no debug information to read, and libdw's licence would bind its author.
// So it finds that no session can be begun, and calls nothing else of libdw, whose symbols are made weak.
#include <elfutils/libdwfl.h>

Dwfl* dwfl_begin(const Dwfl_Callbacks* /*callbacks*/) { return nullptr; }
