#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <retrace/emu/unicode.hpp>

namespace retrace::text {
namespace {

/// Control characters, and the marks that hide text or reverse its direction.
bool upsets_terminal(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x200B && c <= 0x200F) ||
         (c >= 0x2028 && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F);
}

}  // namespace

std::u32string to_utf32(std::string_view utf8) {
  std::u32string characters;
  for (auto next = utf8.begin();; ++next) {
    const auto stray = utf8::find_invalid(next, utf8.end());
    utf8::utf8to32(next, stray, std::back_inserter(characters));
    if ((next = stray) == utf8.end()) return characters;
    characters.push_back(stray_byte + static_cast<unsigned char>(*stray));
  }
}

std::string to_utf8(std::u32string_view characters) {
  std::string bytes;
  for (const char32_t c : characters) utf8::append(is_stray(c) ? U'?' : c, std::back_inserter(bytes));
  return bytes;
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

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
