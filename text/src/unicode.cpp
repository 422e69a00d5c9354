#include <algorithm>
#include <retrace/text/unicode.hpp>

#include "converter.hpp"

namespace retrace::text {
namespace {

Converter& utf8_converter() {
  thread_local Converter converter("UTF-8");
  return converter;
}

}  // namespace

std::u32string to_utf32(std::string_view utf8) { return utf8_converter().decode(utf8); }

std::string to_utf8(std::u32string_view characters) { return utf8_converter().encode(characters); }

bool is_utf8(std::string_view bytes) { return std::ranges::none_of(to_utf32(bytes), is_stray); }

}  // namespace retrace::text
