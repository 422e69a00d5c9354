#include "files/sequential_files.hpp"

#include <algorithm>
#include <retrace/text/code_page.hpp>
#include <retrace/text/file_text.hpp>

#include "files/costs.hpp"

namespace qb::detail {
namespace {

constexpr char control_z = 26;
constexpr int block_size = 128;                    // LOC counts these
constexpr std::int64_t largest_input = 256 << 20;  // it is held in memory

std::string contents_of(DiskFile& file) {
  const std::int64_t size = file.size();
  if (size > largest_input) raise(error::out_of_memory);
  return file.read(0, static_cast<std::size_t>(size));
}

/// The text in code page 437, if all of it is UTF-8 that the PC can show.
std::optional<std::string> from_modern_editor(std::string_view bytes) {
  using namespace retrace::text;
  const Encoding encoding = encoding_of(bytes);
  if (encoding == Encoding::marked_utf8) return retrace::code_page::from_utf8(bytes.substr(utf8_mark.size()));
  if (encoding != Encoding::utf8 || bytes.find('\0') != std::string_view::npos ||
      !retrace::code_page::lacking(bytes).empty()) {
    return std::nullopt;
  }
  return retrace::code_page::from_utf8(bytes);
}

}  // namespace

InputFile::InputFile(DiskFile file)
    : Channel(FOR_INPUT),
      path_(file.path()),
      bytes_(contents_of(file)),
      unix_line_ends_(bytes_.find('\r') >= bytes_.find(control_z)) {
  if (auto converted = from_modern_editor(bytes_)) bytes_ = std::move(*converted);
}

int InputFile::peek() {
  if (position_ >= length() || bytes_[position_] == control_z) return end_of_input;
  return static_cast<unsigned char>(bytes_[position_]);
}

std::int64_t InputFile::location() {
  return std::max<std::int64_t>((position_ + block_size - 1) / block_size, 1);
}

OutputFile::OutputFile(DiskFile file, OpenMode mode) : Channel(mode), file_(std::move(file)) {
  if (mode.bits != FOR_APPEND.bits) return;
  // New text replaces a Ctrl-Z in the last block, and whatever follows it.
  position_ = file_.size();
  const std::int64_t start = std::max<std::int64_t>(position_ - block_size, 0);
  const std::size_t mark = file_.read(start, block_size).find(control_z);
  if (mark == std::string::npos) return;
  position_ = start + static_cast<std::int64_t>(mark);
  file_.truncate(position_);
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
