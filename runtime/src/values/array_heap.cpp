#include "values/array_heap.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace qb::detail::array_heap {
namespace {

// QBasic has 160 KB for the program and its data together.
constexpr std::size_t capacity = 160 * 1024;

struct Heap {
  std::mutex guard;
  std::map<const std::uint8_t*, Block, std::greater<>> blocks;
  std::size_t charged = 0;
  std::uint64_t allocations = 0;
};

constinit std::atomic<std::uint64_t> release_count = 0;

// Never destroyed, so that global arrays may go in any order.
Heap& heap() {
  static Heap& the_heap = *new Heap;
  return the_heap;
}

}  // namespace

std::uint8_t* allocate(std::size_t size, Type type, std::size_t charged) {
  const std::lock_guard lock(heap().guard);
  if (charged > capacity - heap().charged) raise(error::out_of_memory);
  auto storage = std::make_unique<std::uint8_t[]>(size);
  heap().blocks.emplace(storage.get(), Block{{storage.get(), size}, type, ++heap().allocations, charged});
  heap().charged += charged;
  return storage.release();
}

void release(std::uint8_t* storage) noexcept {
  const std::lock_guard lock(heap().guard);
  heap().charged -= heap().blocks.extract(storage).mapped().charged;
  ++release_count;
  delete[] storage;
}

std::optional<Block> find(const void* address) {
  const auto* byte = static_cast<const std::uint8_t*>(address);
  const std::lock_guard lock(heap().guard);
  const auto below = heap().blocks.lower_bound(byte);
  if (below == heap().blocks.end() || !std::less()(byte, below->first + below->second.bytes.size)) return {};
  return below->second;
}

std::uint64_t releases() { return release_count; }

int free_space() {
  const std::lock_guard lock(heap().guard);
  return static_cast<int>(capacity - heap().charged);
}

}  // namespace qb::detail::array_heap
