// The C library's iconv, between one encoding and UTF-32.
#pragma once

#include <iconv.h>

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace retrace::text {

class Converter {
 public:
  /// `encoding` is iconv's name for it, and its characters are made of units of `unit_size` bytes.
  explicit Converter(const char* encoding, std::size_t unit_size = 1);

  /// A unit that makes no character becomes a stray byte.
  std::u32string decode(std::string_view bytes);
  /// What the encoding cannot hold becomes '?'.
  std::string encode(std::u32string_view characters);

 private:
  struct Closer {
    void operator()(iconv_t handle) const { iconv_close(handle); }
  };
  using Handle = std::unique_ptr<std::remove_pointer_t<iconv_t>, Closer>;

  static Handle open(const char* from, const char* to);

  Handle decoder_, encoder_;
  std::size_t unit_size_;
};

}  // namespace retrace::text
