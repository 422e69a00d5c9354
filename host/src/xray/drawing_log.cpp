#include "xray/drawing_log.hpp"

#include <algorithm>
#include <utility>

namespace retrace {

DrawingLog::DrawingLog(const Card& card)
    : card_(card),
      geometry_(card.registers().geometry()),
      copy_(card.memory().begin(), card.memory().end()),
      authors_(copy_.size() * slots_per_word) {}

void DrawingLog::catch_up(Addresses part, Place place) {
  // A new mode has cleared every pixel, also those that were black.
  if (const Geometry geometry = card_.registers().geometry(); std::exchange(geometry_, geometry) != geometry)
    std::ranges::fill(authors_, place);
  std::array<std::uint32_t, slots_per_word> bits{};
  for (int slot = 0; slot < slots_per_word; ++slot) bits[slot] = bits_of_slot(geometry_.format, slot);

  constexpr int block = 256;  // most are as they were
  const std::uint32_t* memory = card_.memory().data();
  part = part.within(Addresses::all());
  for (int first = part.first; first < part.end; first += block) {
    const int end = std::min(first + block, part.end);
    if (std::equal(memory + first, memory + end, copy_.data() + first)) continue;
    for (int word = first; word < end; ++word) {
      const std::uint32_t changed = std::exchange(copy_[word], memory[word]) ^ memory[word];
      for (int slot = 0; changed != 0 && slot < slots_per_word; ++slot) {
        if ((changed & bits[slot]) != 0) authors_[word * slots_per_word + slot] = place;
      }
    }
  }
}

}  // namespace retrace
