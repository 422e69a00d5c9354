// How statements reach the running program's Machine and their own state.
#pragma once

#include <retrace/runtime.hpp>

namespace qb::detail {

extern constinit thread_local Runtime* current_runtime;

[[noreturn]] void fail_without_runtime();

inline Runtime& runtime() {
  if (current_runtime == nullptr) [[unlikely]] {
    fail_without_runtime();
  }
  return *current_runtime;
}

inline retrace::Machine& machine() { return runtime().machine(); }

template <class T>
T& state() {
  return runtime().state<T>();
}

}  // namespace qb::detail
