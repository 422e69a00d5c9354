// Where the arrays lie, for statements that are given one element and need the rest. It is the same for
// all Runtimes, since a global array is made before any of them; Space says how much each may still use.
#pragma once

#include <cstdint>
#include <optional>
#include <retrace/basic/array.hpp>
#include <vector>

namespace qb::detail::array_heap {

struct Block {
  Bytes bytes;
  Type type;
  std::uint64_t serial;  // in the order of making
  std::uint32_t space;   // that a dynamic array counts against
};

/// Zeroed storage.
std::uint8_t* allocate(std::size_t size, Type type, std::uint32_t space);
void release(std::uint8_t* storage) noexcept;

/// The array that holds this address.
std::optional<Block> find(const void* address);
/// The static arrays and those of this Space, oldest first.
std::vector<Block> all_for(std::uint32_t space);

/// While one lives, it hears of each array that its thread releases.
class Watcher {
 public:
  Watcher();
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  virtual ~Watcher();

 private:
  friend void release(std::uint8_t* storage) noexcept;
  virtual void array_ends(const std::uint8_t* storage) = 0;

  Watcher* outer_;
};

}  // namespace qb::detail::array_heap
