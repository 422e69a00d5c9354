// How statements reach the running program's Machine. core/state.hpp has all else that they remember.
#pragma once

#include <retrace/runtime/bare_runtime.hpp>

namespace qb::detail {

extern constinit thread_local State* current_state;

[[noreturn]] void fail_without_runtime();

inline State& state() {
  if (current_state == nullptr) [[unlikely]] {
    fail_without_runtime();
  }
  return *current_state;
}

inline retrace::Machine& machine() {
  state();
  return retrace::Machine::active();
}

inline retrace::Observers& observers() { return machine().observers(); }

}  // namespace qb::detail
