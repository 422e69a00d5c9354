#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <retrace/emu/video_page.hpp>

namespace retrace {

// A program may POKE anything into the BIOS's data.
VideoPage::VideoPage(Machine& machine, int number)
    : machine_(machine),
      columns_(std::clamp(machine.bios_data().word(BiosData::columns), 1, 132)),
      rows_(std::min(machine.bios_data().byte(BiosData::last_row) + 1, 100)),
      cell_height_(std::clamp(machine.bios_data().word(BiosData::character_height), 1, 32)) {
  const int mode = machine.bios_data().byte(BiosData::video_mode);
  const int page_start = (number & 7) * machine.bios_data().word(BiosData::page_size);
  if (mode <= 3) {
    model_ = MemoryModel::text;
    height_ = rows_ * cell_height_;
    start_ = page_start / 2;
  } else if (mode <= 6) {
    model_ = mode == 6 ? MemoryModel::one_bit : MemoryModel::two_bit;
    highest_colour_ = mode == 6 ? 1 : 3;
  } else if (mode <= 0x10) {
    if (mode >= 0x0F) height_ = 350;
    start_ = page_start;
  } else if (mode <= 0x12) {
    height_ = 480;
    highest_colour_ = mode == 0x11 ? 1 : 15;
  } else {
    model_ = MemoryModel::eight_bit;
    highest_colour_ = 255;
  }
}

bool VideoPage::has_pixel(int x, int y) const {
  return !is_text() && x >= 0 && x < width() && y >= 0 && y < height_;
}

bool VideoPage::has_cell(int row, int column) const {
  return is_text() && row >= 0 && row < rows_ && column >= 0 && column < columns_;
}

VideoPage::Place VideoPage::place_of(int x, int y) const {
  const auto at = [](int word, int shift) { return Place{static_cast<std::uint16_t>(word), shift}; };
  switch (model_) {
    case MemoryModel::two_bit:
      return at(y % 2 * 0x1000 + y / 2 * columns_ + x / 8, x / 4 % 2 * 8 + 6 - x % 4 * 2);
    case MemoryModel::one_bit: return at(y % 2 * 0x2000 + y / 2 * columns_ + x / 8, 7 - x % 8);
    case MemoryModel::eight_bit: return at((y * width() + x) / 4, x % 4 * 8);
    default: return at(start_ + y * columns_ + x / 8, 7 - x % 8);
  }
}

int VideoPage::pixel(int x, int y) const {
  if (!has_pixel(x, y)) return 0;
  const Place place = place_of(x, y);
  std::uint32_t bits = machine_.video_memory()[place.word] >> place.shift;
  if (model_ == MemoryModel::planar)
    bits = (bits & 1) | (bits >> 7 & 2) | (bits >> 14 & 4) | (bits >> 21 & 8);
  return static_cast<int>(bits & highest_colour_);
}

void VideoPage::set_pixel(int x, int y, int colour) const {
  if (!has_pixel(x, y)) return;
  const Place place = place_of(x, y);
  const auto spread = [&](std::uint32_t bits) {
    return (model_ == MemoryModel::planar ? plane_mask(bits) & in_all_planes(1) : bits) << place.shift;
  };
  change(place.word, spread(highest_colour_), spread(colour));
}

std::uint16_t VideoPage::cell(int row, int column) const {
  if (!has_cell(row, column)) return 0;
  return static_cast<std::uint16_t>(machine_.video_memory()[(start_ + row * columns_ + column) & 0xFFFF]);
}

void VideoPage::set_cell(int row, int column, std::uint16_t cell) const {
  if (has_cell(row, column))
    change(static_cast<std::uint16_t>(start_ + row * columns_ + column), 0xFFFF, cell);
}

void VideoPage::copy_cells(int from_row, int to_row, int left, int right) const {
  for (int column = left; is_text() && column <= right; ++column)
    set_cell(to_row, column, cell(from_row, column));
  for (int line = 0; !is_text() && line < cell_height_; ++line)
    copy_line(from_row * cell_height_ + line, to_row * cell_height_ + line, left, right);
}

void VideoPage::clear_cells(int row, int left, int right, int fill) const {
  for (int column = left; is_text() && column <= right; ++column)
    set_cell(row, column, static_cast<std::uint16_t>(fill << 8 | ' '));
  if (is_text()) return;
  const int top = row * cell_height_;
  for (int x = 8 * left; x < 8 * (right + 1); ++x) set_pixel(x, top, fill);
  for (int line = 1; line < cell_height_; ++line) copy_line(top, top + line, left, right);
}

// In every graphics mode, a line of a cell is whole words.
void VideoPage::copy_line(int from_y, int to_y, int left, int right) const {
  if (to_y >= height_ || left > right) return;
  const int words = (right - left + 1) * (model_ == MemoryModel::eight_bit ? 2 : 1);
  const int from = place_of(8 * left, from_y).word, to = place_of(8 * left, to_y).word;
  VideoMemory& memory = machine_.video_memory_to_change(Addresses{to, to + words}.within(Addresses::all()));
  for (int at = 0; at < words; ++at) memory[(to + at) & 0xFFFF] = memory[(from + at) & 0xFFFF];
}

void VideoPage::change(std::uint16_t word, std::uint32_t mask, std::uint32_t bits) const {
  std::uint32_t& planes = machine_.video_memory_to_change({word, word + 1})[word];
  planes = (planes & ~mask) | (bits & mask);
}

}  // namespace retrace
