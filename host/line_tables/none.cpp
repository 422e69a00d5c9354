// For a build without libdw. A program that is given away gets this too: it has no debug information, and
// libdw's licence would bind its author.
#include "platform/line_table.hpp"

std::unique_ptr<retrace::platform::LineTable> retrace::platform::open_line_table() { return nullptr; }
