// The storage of all arrays. It belongs to the process and not to a run, since global arrays outlive runs.
#pragma once

#include <cstdint>
#include <optional>
#include <retrace/basic/array.hpp>

namespace qb::detail::array_heap {

struct Block {
  Bytes bytes;
  Type type;
  std::uint64_t serial;  // never used twice, as an address may be
  std::size_t charged;   // against QBasic's memory for dynamic arrays
};

/// Zeroed storage. Raises "Out of memory" if less than `charged` is free.
std::uint8_t* allocate(std::size_t size, Type type, std::size_t charged);
void release(std::uint8_t* storage) noexcept;

/// The array that holds this address.
std::optional<Block> find(const void* address);
/// How many arrays have been released. While it stays the same, none that was found has gone.
std::uint64_t releases();

int free_space();

}  // namespace qb::detail::array_heap
