#include "screen/surface.hpp"

namespace qb::detail {

Surface::Surface(retrace::Machine& machine)
    : machine_(machine), memory_(machine.video_memory_to_change().data()), page_(memory_) {}

void Surface::set_mode(const Mode& mode) {
  const int bytes_per_word =
      mode.is_text() ? 2 : with_layout(mode.format, [](auto layout) { return layout.cells_per_word; });
  page_words_ = machine_.bios_data().word(retrace::BiosData::page_size) / bytes_per_word;
  extent_ = mode.pages > 1 ? page_words_ : retrace::Addresses::all().end;
  row_words_ = mode.format == Format::eight_bit ? mode.width / 4 : mode.columns;
  odd_rows_start_ = mode.is_cga() ? page_words_ / 2 : 0;
  page_ = memory_;
  for (int y = 0; y < mode.height; ++y) row_starts_[y] = static_cast<std::uint16_t>(address(y));
}

std::size_t Surface::address(int y) const {
  const int start = odd_rows_start_ != 0 ? y / 2 * row_words_ + y % 2 * odd_rows_start_ : y * row_words_;
  return page_ - memory_ + start;
}

}  // namespace qb::detail
