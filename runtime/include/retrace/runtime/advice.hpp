// What the user should know of an error beyond QBasic's few words, in case it ends the run.
#pragma once

#include <retrace/basic/error.hpp>
#include <retrace/emu/message.hpp>

namespace qb::detail {

/// The advice may have several lines.
[[noreturn]] void raise(int number, retrace::Message advice);

/// Empty unless this is the error that was last raised with advice.
retrace::Message advice_for(const Error& error);

}  // namespace qb::detail
