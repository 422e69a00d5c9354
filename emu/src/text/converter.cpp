#include "text/converter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <retrace/emu/unicode.hpp>
#include <stdexcept>

namespace retrace::text {
namespace {

constexpr const char* native_utf32 = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

/// `room` must be enough for the result. Where iconv fails, one unit is skipped, and `substitute` decides
/// what replaces it.
template <class To, class From, class Substitute>
std::basic_string<To> run_iconv(iconv_t handle, std::basic_string_view<From> text, std::size_t room,
                                std::size_t unit_size, Substitute substitute) {
  std::basic_string<To> result(room, To{});
  auto* in = const_cast<char*>(reinterpret_cast<const char*>(text.data()));
  std::size_t in_left = text.size() * sizeof(From);
  std::size_t length = 0;
  while (in_left > 0) {
    auto* out = reinterpret_cast<char*>(result.data() + length);
    std::size_t out_left = (room - length) * sizeof(To);
    iconv(handle, &in, &in_left, &out, &out_left);
    length = room - out_left / sizeof(To);
    if (in_left == 0) break;
    result[length++] = substitute(static_cast<unsigned char>(*in));
    const std::size_t skipped = std::min(unit_size, in_left);
    in += skipped;
    in_left -= skipped;
  }
  result.resize(length);
  return result;
}

}  // namespace

Converter::Converter(const char* encoding, std::size_t unit_size)
    : decoder_(open(encoding, native_utf32)), encoder_(open(native_utf32, encoding)), unit_size_(unit_size) {}

Converter::Handle Converter::open(const char* from, const char* to) {
  iconv_t handle = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(handle) == -1) {
    throw std::runtime_error(
        fmt::format("this system's iconv cannot convert {} to {}; install its gconv modules", from, to));
  }
  return Handle(handle);
}

std::u32string Converter::decode(std::string_view bytes) {
  return run_iconv<char32_t>(decoder_.get(), bytes, bytes.size(), unit_size_,
                             [](char32_t byte) -> char32_t { return stray_byte + byte; });
}

std::string Converter::encode(std::u32string_view characters) {
  constexpr std::size_t longest_character = 4;
  return run_iconv<char>(encoder_.get(), characters, characters.size() * longest_character, sizeof(char32_t),
                         [](char32_t) { return '?'; });
}

}  // namespace retrace::text
