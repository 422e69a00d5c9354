// DOS's blocks of memory. They come from where QBasic's own code would lie, and count in 16 bytes.
#include <algorithm>
#include <map>

#include "functions/functions.hpp"

namespace retrace::dos {
namespace {

constexpr int first_free_segment = program_segment + 0x10;
constexpr int end_of_free_segments = end_dos_segment;

[[noreturn]] void refuse_memory(Call& call, int available) {
  call.bx = word(available);
  fail(Fault::not_enough_memory);
}

void allocate_block(Call& call, std::map<int, int>& sizes) {
  int start = first_free_segment, largest = 0;
  for (const auto& [segment, size] : sizes) {
    if (segment - start >= std::max<int>(call.bx, 1)) {
      sizes[start] = std::max<int>(call.bx, 1);
      call.ax = word(start);
      return;
    }
    largest = std::max(largest, segment - start);
    start = segment + size;
  }
  refuse_memory(call, largest);
}

}  // namespace

void Functions::serve_memory(Call& call) {
  std::map<int, int>& sizes = block_sizes_;
  if (call.ah() == 0x48) return allocate_block(call, sizes);
  const auto block = sizes.find(call.es);
  if (block == sizes.end() || call.es == end_of_free_segments) fail(Fault::invalid_block);
  if (call.ah() == 0x49) {
    sizes.erase(block);
    return;
  }
  const int room = std::next(block)->first - block->first;
  if (call.bx > room) refuse_memory(call, room);
  block->second = std::max<int>(call.bx, 1);
}

}  // namespace retrace::dos
