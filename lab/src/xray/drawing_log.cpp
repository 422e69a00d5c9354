#include "xray/drawing_log.hpp"

#include <algorithm>
#include <utility>

namespace retrace {

DrawingLog::DrawingLog(const Card& card)
    : card_(card),
      geometry_(card.registers().geometry()),
      copy_(card.memory().begin(), card.memory().end()),
      authors_(copy_.size()) {}

Addresses DrawingLog::catch_up(Addresses part, Place place) {
  constexpr std::size_t most_replaced = 1 << 18;
  const std::int64_t frame = card_.beam().frame_number();
  while (!replaced_.empty() && (replaced_.front().frame < frame - 1 || replaced_.size() > most_replaced))
    replaced_.pop_front();
  // A new mode has cleared every pixel, also those that were black.
  if (const Geometry geometry = card_.registers().geometry();
      std::exchange(geometry_, geometry) != geometry) {
    for (Authors& authors : authors_) authors.fill(place);
  }
  std::array<std::uint32_t, slots_per_word> bits{};
  for (int slot = 0; slot < slots_per_word; ++slot) bits[slot] = bits_of_slot(geometry_.format, slot);

  // Memory is compared in blocks of this size, which is quick because most are unchanged.
  constexpr int block = 256;
  const std::uint32_t* memory = card_.memory().data();
  Addresses touched;
  part = part.within(Addresses::all());
  for (int first = part.first; first < part.end; first += block) {
    const int end = std::min(first + block, part.end);
    if (std::equal(memory + first, memory + end, copy_.data() + first)) continue;
    for (int address = first; address < end; ++address) {
      const std::uint32_t changed = copy_[address] ^ memory[address];
      if (changed == 0) continue;
      touched = touched.around({address, address + 1});
      replaced_.push_back(
          {frame, address, std::exchange(copy_[address], memory[address]), authors_[address]});
      for (int slot = 0; slot < slots_per_word; ++slot) {
        if ((changed & bits[slot]) != 0) authors_[address][slot] = place;
      }
    }
  }
  return touched;
}

std::vector<DrawingLog::Version> DrawingLog::versions(const PixelAddress& pixel) const {
  std::vector<Version> found;
  for (const Replaced& old : replaced_) {
    if (old.address == pixel.word) found.push_back({old.word, old.authors[pixel.slot]});
  }
  found.push_back({copy_[pixel.word], authors_[pixel.word][pixel.slot]});
  std::ranges::reverse(found);
  return found;
}

}  // namespace retrace
