#include "core/runtime.hpp"

#include <atomic>
#include <stdexcept>
#include <utility>

namespace qb {

constinit thread_local Runtime* detail::current_runtime = nullptr;
constinit thread_local std::uint64_t detail::runtime_epoch = 1;

void detail::fail_without_runtime() {
  throw std::logic_error("a BASIC statement ran outside qb::run, with no qb::Runtime");
}

Runtime::Runtime(retrace::Machine& machine, std::filesystem::path drive, Surroundings surroundings)
    : machine_(machine),
      active_(machine),
      drive_(std::move(drive)),
      surroundings_(std::move(surroundings)),
      previous_(std::exchange(detail::current_runtime, this)) {
  ++detail::runtime_epoch;
}

// Newest first, since a state may lean on those that it used while it was made.
Runtime::~Runtime() {
  while (!states_.empty()) {
    const std::shared_ptr<void> newest = std::move(states_.back());
    states_.pop_back();
    ++detail::runtime_epoch;
    for (void*& slot : slots_) {
      if (slot == newest.get()) slot = nullptr;
    }
  }
  detail::current_runtime = previous_;
  ++detail::runtime_epoch;
}

std::size_t Runtime::new_slot() {
  static std::atomic<std::size_t> slots_in_use = 0;
  return slots_in_use++;
}

void Runtime::keep(std::size_t slot, std::shared_ptr<void> state) {
  if (slot >= slots_.size()) slots_.resize(slot + 1);
  slots_[slot] = state.get();
  states_.push_back(std::move(state));
}

}  // namespace qb
