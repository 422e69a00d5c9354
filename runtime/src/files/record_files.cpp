#include "files/record_files.hpp"

#include <algorithm>

#include "files/costs.hpp"
#include "files/sequential_files.hpp"

namespace qb::detail {
namespace {

constexpr std::size_t length_prefix = 2;  // in front of a variable-length string in a record

std::span<char> memory_of(const VariableRef& variable) {
  const Bytes bytes = variable.bytes();
  return {reinterpret_cast<char*>(bytes.data), bytes.size};
}

std::string_view as_view(std::span<char> bytes) { return {bytes.data(), bytes.size()}; }

/// What lies past the end of a file reads as NULs.
void fill_from(std::string bytes, std::span<char> target) {
  bytes.resize(target.size());
  std::ranges::copy(bytes, target.begin());
}

/// BINARY has no record buffer.
std::span<char> required_memory(const VariableRef* variable) {
  constexpr int variable_required = 40;
  if (variable == nullptr) raise(variable_required);
  return memory_of(*variable);
}

}  // namespace

void DirectFile::seek(std::int32_t position) {
  next_ = position - 1;
  past_end_ = false;
}

void DirectFile::require_access(OpenMode access) const {
  const unsigned granted = mode().bits & ACCESS_READ_WRITE.bits;
  if (granted != 0 && (granted & access.bits) == 0) refuse(error::path_file_access_error);
}

std::string DirectFile::read(std::int64_t offset, std::size_t count) {
  require_access(ACCESS_READ);
  std::string bytes = file_.read(offset, count);
  past_end_ = bytes.size() < count;
  retrace::charge(static_cast<std::int64_t>(count) * file_cost::block_byte);
  return bytes;
}

void DirectFile::write(std::int64_t offset, std::string_view bytes) {
  require_access(ACCESS_WRITE);
  file_.write(offset, bytes);
  past_end_ = false;
  retrace::charge(static_cast<std::int64_t>(bytes.size()) * file_cost::block_byte);
}

std::string BinaryFile::read_characters(int count) {
  std::string bytes = read(next_, count);
  next_ += static_cast<std::int64_t>(bytes.size());
  return bytes;
}

void BinaryFile::get(Position position, const VariableRef* variable) {
  const std::span<char> memory = required_memory(variable);
  if (position) seek(*position);
  fill_from(read_characters(static_cast<int>(memory.size())), memory);
}

void BinaryFile::put(Position position, const VariableRef* variable) {
  const std::span<char> memory = required_memory(variable);
  if (position) seek(*position);
  write(next_, as_view(memory));
  next_ += static_cast<std::int64_t>(memory.size());
}

RandomFile::RandomFile(DiskFile file, OpenMode mode, std::span<char> buffer)
    : DirectFile(std::move(file), mode), buffer_(buffer) {
  std::ranges::fill(buffer_, '\0');
}

/// Moves to the record, and gives its offset in the file.
std::int64_t RandomFile::begin_record(Position position, const VariableRef* variable) {
  if (variable != nullptr && has_fields_) refuse(error::field_statement_active);
  if (variable != nullptr && variable->string() == nullptr && variable->bytes().size > buffer_.size()) {
    refuse(error::bad_record_length);
  }
  if (position) seek(*position);
  used_ = 0;
  column_ = 0;
  return next_ * static_cast<std::int64_t>(buffer_.size());
}

void RandomFile::get(Position position, const VariableRef* variable) {
  const std::int64_t offset = begin_record(position, variable);
  if (variable != nullptr && variable->string() != nullptr) return get_string(offset, *variable);
  const std::span<char> memory = variable != nullptr ? memory_of(*variable) : buffer_;
  fill_from(read(offset, memory.size()), memory);
  ++next_;
}

/// After an empty string QBasic does not move on to the next record, in GET or in PUT.
void RandomFile::get_string(std::int64_t offset, const VariableRef& variable) {
  std::string prefix = read(offset, length_prefix);
  prefix.resize(length_prefix);
  const std::size_t size = static_cast<std::uint8_t>(prefix[0]) | static_cast<std::uint8_t>(prefix[1]) << 8;
  if (length_prefix + size > buffer_.size()) refuse(error::bad_record_length);
  std::string text = at_end() ? std::string() : read(offset + static_cast<std::int64_t>(length_prefix), size);
  text.resize(size);
  variable.assign(text_of(text));
  if (size > 0) ++next_;
}

void RandomFile::put(Position position, const VariableRef* variable) {
  std::string record(as_view(variable != nullptr ? memory_of(*variable) : buffer_));
  const bool has_content = !record.empty();
  if (variable != nullptr && variable->string() != nullptr) {
    record.insert(0, {static_cast<char>(record.size()), static_cast<char>(record.size() >> 8)});
    if (record.size() > buffer_.size() && !has_fields_) refuse(error::bad_record_length);
  }
  DirectFile::write(begin_record(position, variable), record);
  if (has_content) ++next_;
}

void RandomFile::field(int offset, int width, String& text) {
  if (offset + width > static_cast<int>(buffer_.size())) refuse(error::field_overflow);
  borrow(text, buffer_.data() + offset, width);
  has_fields_ = true;
}

void RandomFile::write(std::string_view text) {
  const std::string_view part = text.substr(0, buffer_.size() - used_);
  // The text is copied first, because it may be a FIELD of this buffer.
  std::ranges::copy(std::string(part), buffer_.subspan(used_).begin());
  used_ += part.size();
  column_ = column_after(column_, part);
  if (part.size() < text.size()) refuse(error::field_overflow);
}

/// WRITE pads the record, so that its line end comes last.
void RandomFile::end_record() {
  if (used_ + 2 < buffer_.size()) write(std::string(buffer_.size() - used_ - 2, ' '));
  end_line();
}

int RandomFile::peek() {
  if (at_end()) return end_of_input;
  if (used_ >= buffer_.size()) refuse(error::field_overflow);
  return static_cast<unsigned char>(buffer_[used_]);
}

}  // namespace qb::detail
