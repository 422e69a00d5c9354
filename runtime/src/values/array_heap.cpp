#include "values/array_heap.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace qb::detail::array_heap {
namespace {

struct Heap {
  std::mutex guard;
  std::map<const void*, Block, std::greater<>> blocks;
  std::uint64_t allocations = 0;
};

constinit std::atomic<std::uint64_t> release_count = 0;

// PUT asks for the same few arrays again and again, so this cache saves taking the lock.
constinit thread_local std::array<Block, 4> recent_blocks{};
constinit thread_local std::uint64_t releases_before_recent = 0;

constinit thread_local Watcher* innermost_watcher = nullptr;

// The heap is never destroyed, so that global arrays may be destroyed in any order.
Heap& heap() {
  static Heap& the_heap = *new Heap;
  return the_heap;
}

bool holds(const Block& block, const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(block.bytes.data) <
         block.bytes.size;
}

}  // namespace

std::uint8_t* allocate(std::size_t size, Type type, std::uint32_t space) {
  auto storage = std::make_unique<std::uint8_t[]>(size);
  const std::lock_guard lock(heap().guard);
  heap().blocks.emplace(storage.get(), Block{{storage.get(), size}, type, ++heap().allocations, space});
  return storage.release();
}

void release(std::uint8_t* storage) noexcept {
  for (Watcher* watcher = innermost_watcher; watcher != nullptr; watcher = watcher->outer_)
    watcher->array_ends(storage);
  const std::lock_guard lock(heap().guard);
  heap().blocks.erase(storage);
  ++release_count;
  delete[] storage;
}

std::optional<Block> find(const void* address) {
  const std::uint64_t released = release_count;
  if (std::exchange(releases_before_recent, released) != released) recent_blocks = {};
  for (const Block& block : recent_blocks) {
    if (holds(block, address)) return block;
  }
  const std::lock_guard lock(heap().guard);
  const auto below = heap().blocks.lower_bound(address);
  if (below == heap().blocks.end() || !holds(below->second, address)) return {};
  std::shift_right(recent_blocks.begin(), recent_blocks.end(), 1);
  return recent_blocks.front() = below->second;
}

std::vector<Block> all_for(std::uint32_t space) {
  std::vector<Block> blocks;
  const std::lock_guard lock(heap().guard);
  for (const auto& [start, block] : heap().blocks) {
    if (block.space == 0 || block.space == space) blocks.push_back(block);
  }
  std::ranges::sort(blocks, {}, &Block::serial);
  return blocks;
}

Watcher::Watcher() : outer_(std::exchange(innermost_watcher, this)) {}

Watcher::~Watcher() {
  Watcher** link = &innermost_watcher;
  while (*link != this) link = &(*link)->outer_;
  *link = outer_;
}

}  // namespace qb::detail::array_heap
