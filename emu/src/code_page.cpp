#include <bit>
#include <retrace/emu/code_page.hpp>

namespace retrace::code_page {
namespace {

constexpr std::u32string_view upper_half =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
    U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
constexpr std::u32string_view control_pictures = U"☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

char32_t picture_of(std::uint8_t byte) {
  if (byte >= 128) return upper_half[byte - 128];
  if (byte == 127) return U'⌂';
  if (byte == 0) return ' ';
  return byte < ' ' ? control_pictures[byte - 1] : byte;
}

void append_utf8(std::string& text, char32_t character) {
  const auto add = [&text](char32_t byte) { text += static_cast<char>(byte); };
  if (character < 0x80) return add(character);
  if (character < 0x800) {
    add(0xC0 | character >> 6);
  } else {
    add(0xE0 | character >> 12);
    add(0x80 | (character >> 6 & 63));
  }
  add(0x80 | (character & 63));
}

}  // namespace

std::string to_utf8(std::string_view cp437) {
  std::string text;
  for (const std::uint8_t byte : cp437) append_utf8(text, byte < 128 ? byte : upper_half[byte - 128]);
  return text;
}

std::string to_visible_utf8(std::string_view cp437) {
  std::string text;
  for (const std::uint8_t byte : cp437) append_utf8(text, byte == '\n' ? byte : picture_of(byte));
  return text;
}

std::optional<std::uint8_t> from_unicode(char32_t character) {
  if (character < 128) return character;
  if (character == U'⌂') return 127;
  if (const auto at = upper_half.find(character); at != std::u32string_view::npos) return 128 + at;
  if (const auto at = control_pictures.find(character); at != std::u32string_view::npos) return 1 + at;
  return std::nullopt;
}

std::optional<char32_t> take_utf8(std::string_view& text) {
  const auto first = static_cast<std::uint8_t>(text.front());
  text.remove_prefix(1);
  if (first < 128) return first;
  const std::size_t more = std::countl_one(first) - 1;
  if (first < 0xC2 || more > 3 || more > text.size()) return std::nullopt;
  char32_t character = first & 63 >> more;
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    character = character << 6 | (byte & 63);
  }
  text.remove_prefix(more);
  return character;
}

std::string from_utf8(std::string_view utf8) {
  std::string text;
  while (!utf8.empty()) {
    const char first = utf8.front();
    const auto character = take_utf8(utf8);
    text += character ? static_cast<char>(from_unicode(*character).value_or('?')) : first;
  }
  return text;
}

}  // namespace retrace::code_page
