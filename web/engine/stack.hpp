// What a run may know of the engine that it runs in, which is only its stack.
#pragma once

#include <retrace/runtime/bare_runtime.hpp>

namespace retrace::web {

qb::Process this_process();

}  // namespace retrace::web
