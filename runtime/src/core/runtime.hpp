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

/// Moves on whenever the thread's current Runtime changes, or one of its states goes.
extern constinit thread_local std::uint64_t runtime_epoch;

/// Every statement asks for one, so the answer is kept at hand.
template <class T>
struct StateAtHand {
  [[gnu::cold, gnu::noinline]] T& refresh() {
    state = &runtime().state<T>();
    epoch = runtime_epoch;
    return *state;
  }

  std::uint64_t epoch = 0;
  T* state = nullptr;
};

template <class T>
T& state() {
  static constinit thread_local StateAtHand<T> kept;
  return kept.epoch == runtime_epoch ? *kept.state : kept.refresh();
}

}  // namespace qb::detail
