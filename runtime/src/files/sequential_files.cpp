#include "files/sequential_files.hpp"

#include <algorithm>

#include "files/costs.hpp"

namespace qb::detail {
namespace {

constexpr char control_z = 26;
constexpr int block_size = 128;                    // LOC counts these
constexpr std::int64_t largest_input = 256 << 20;  // it is held in memory

std::string contents_of(DiskFile& file) {
  const std::int64_t size = file.size();
  if (size > largest_input) raise_about(error::out_of_memory, file.path());
  return file.read(0, static_cast<std::size_t>(size));
}

}  // namespace

InputFile::InputFile(DiskFile file)
    : Channel(FOR_INPUT), path_(file.path()), text_(as_dos_text(contents_of(file), path_)) {}

int InputFile::peek() {
  if (position_ >= length()) return end_of_input;
  const char next = text_.bytes[static_cast<std::size_t>(position_)];
  return next == control_z ? end_of_input : static_cast<unsigned char>(next);
}

std::int64_t InputFile::location() {
  return std::max<std::int64_t>((position_ + block_size - 1) / block_size, 1);
}

OutputFile::OutputFile(DiskFile file, OpenMode mode) : Channel(mode), file_(std::move(file)) {
  if (mode.bits != FOR_APPEND.bits) return;
  // New text goes over the first Ctrl-Z of the last block. What follows it stays, until it is written over
  // too.
  position_ = file_.size();
  const std::int64_t start = std::max<std::int64_t>(position_ - block_size, 0);
  const std::size_t mark = file_.read(start, block_size).find(control_z);
  if (mark != std::string::npos) position_ = start + static_cast<std::int64_t>(mark);
}

std::int64_t OutputFile::location() { return position_ / block_size; }

void OutputFile::write(std::string_view text) {
  const auto count = static_cast<std::int64_t>(text.size());
  file_.write(position_, text);
  position_ += count;
  column_ = column_after(column_, text);
  retrace::spend(count * file_cost::text_byte);
}

int column_after(int column, std::string_view text) {
  for (const char c : text) {
    if (c == '\r') column = 0;
    if (static_cast<unsigned char>(c) >= ' ') column = (column + 1) % 256;  // QBasic counts in a byte
  }
  return column;
}

}  // namespace qb::detail
