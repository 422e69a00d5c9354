// Reads a part of a save from front to back, and never beyond its end.
#pragma once

#include <cstdint>
#include <string_view>

namespace retrace::text::save {

/// Thrown for whatever QuickBASIC cannot have written.
struct FormatError {
  std::size_t offset;  // in the file
  const char* what;
};

class Cursor {
 public:
  explicit Cursor(std::string_view bytes, std::size_t offset = 0) : rest_(bytes), offset_(offset) {}

  std::string_view rest() const { return rest_; }
  std::size_t offset() const { return offset_; }

  [[noreturn]] void fail(const char* what) const { throw FormatError{offset_, what}; }
  void require(bool condition, const char* what) const {
    if (!condition) fail(what);
  }

  std::string_view bytes(std::size_t count) {
    require(count <= rest_.size(), "it ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    offset_ += count;
    return taken;
  }

  unsigned byte() { return static_cast<unsigned char>(bytes(1)[0]); }
  unsigned word() { return static_cast<unsigned>(number(2)); }

  /// Little-endian.
  std::uint64_t number(int size) {
    std::uint64_t value = 0;
    for (int i = 0; i < size; ++i) value |= std::uint64_t{byte()} << 8 * i;
    return value;
  }

  /// Reads a length and then that many bytes, which are padded to whole words.
  Cursor block() {
    const unsigned size = word();
    const std::size_t start = offset_;
    return Cursor(bytes(size + size % 2).substr(0, size), start);
  }

 private:
  std::string_view rest_;
  std::size_t offset_;
};

}  // namespace retrace::text::save
