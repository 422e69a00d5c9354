// What the user reads of an error that nothing caught.
#pragma once

#include <retrace/emu/message.hpp>
#include <retrace/language/inspector.hpp>

namespace retrace::runner {

// "X.BAS:12: error 5: Illegal function call", that line of the source, and any advice.
Message describe(const qb::Error& error, Inspector& inspector);

}  // namespace retrace::runner
