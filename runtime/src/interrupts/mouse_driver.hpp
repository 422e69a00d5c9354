// INT 33h.
#pragma once

#include "interrupts/call.hpp"

namespace qb::detail::services {

void serve_mouse(Call& call);

}  // namespace qb::detail::services
