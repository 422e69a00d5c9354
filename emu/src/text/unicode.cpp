#include <fmt/format.h>

#include <retrace/emu/unicode.hpp>

#include "text/converter.hpp"
#include "text/each_character.hpp"

namespace retrace::text {
namespace {

Converter& utf8_converter() {
  thread_local Converter converter("UTF-8");
  return converter;
}

/// Control characters, and the marks that hide text or reverse its direction.
bool upsets_terminal(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x200B && c <= 0x200F) ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F);
}

}  // namespace

std::u32string to_utf32(std::string_view utf8) { return utf8_converter().decode(utf8); }

std::string to_utf8(std::u32string_view characters) { return utf8_converter().encode(characters); }

bool is_utf8(std::string_view bytes) {
  return each_character(bytes, [](char32_t c) { return !is_stray(c); });
}

std::string name_characters(std::u32string_view characters) {
  constexpr std::size_t most_named = 5;
  std::string names;
  for (const char32_t c : characters.substr(0, most_named)) {
    names += fmt::format("{}U+{:04X}", names.empty() ? "" : ", ", std::uint32_t{c});
    if (!upsets_terminal(c)) names += fmt::format(" ({})", to_utf8(c));
  }
  if (characters.size() > most_named) names += fmt::format(" and {} more", characters.size() - most_named);
  return names;
}

}  // namespace retrace::text
