// A stack as deep as BASIC's limits need. An unoptimised port takes some hundred bytes of it for each line
// of a function, again at each GOSUB.
#pragma once

#include <cstddef>
#include <functional>

namespace retrace::platform {

/// Runs the work on a thread of its own, and waits for it. Only the pages that it touches take memory. If
/// the system will not set so much aside it gets less; the work is told how much. What it throws is passed
/// on.
void run_on_large_stack(std::size_t bytes, const std::function<void(std::size_t bytes)>& work);

}  // namespace retrace::platform
