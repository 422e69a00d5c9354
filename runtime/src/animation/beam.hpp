// Waiting for the beam in the middle of a statement.
#pragma once

#include <retrace/emu/machine.hpp>

namespace qb::detail {

/// No event trap fires meanwhile. It gives up after a second if the CRTC was told to make no retrace.
void await_retrace(retrace::Machine& pc);

}  // namespace qb::detail
