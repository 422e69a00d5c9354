#include <numeric>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/unicode.hpp>
#include <set>
#include <vector>

#include "text/each_character.hpp"

namespace retrace::code_page {
namespace {

/// By byte.
const std::u32string& characters() {
  static const std::u32string table = [] {
    std::u32string ascii(128, 0);
    std::iota(ascii.begin(), ascii.end(), 0);
    return ascii +
           U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
           U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
  }();
  return table;
}

/// By byte, as the screen shows them.
const std::u32string& pictures() {
  static const std::u32string table = [] {
    std::u32string all = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + characters().substr(32);
    all[127] = U'⌂';
    return all;
  }();
  return table;
}

}  // namespace

std::string to_utf8(std::string_view cp437) {
  std::u32string result;
  for (const std::uint8_t byte : cp437) result += characters()[byte];
  return text::to_utf8(result);
}

// All that a headless program prints comes through here, so each byte is converted only once.
std::string to_visible_utf8(std::string_view cp437) {
  static const auto spellings = [] {
    std::vector<std::string> all;
    for (const char32_t picture : pictures()) all.push_back(text::to_utf8(picture));
    all['\n'] = text::to_utf8(U'\n');
    return all;
  }();
  std::string result;
  for (const std::uint8_t byte : cp437) {
    for (const char part : spellings[byte]) result += part;
  }
  return result;
}

std::optional<std::uint8_t> from_unicode(char32_t character) {
  if (character < 128) return character;
  const std::size_t byte = pictures().find(character);
  if (byte == std::u32string::npos) return std::nullopt;
  return byte;
}

std::optional<char32_t> take_utf8(std::string_view& utf8) {
  const char32_t character = text::to_utf32(utf8.substr(0, 4)).front();
  utf8.remove_prefix(text::to_utf8(character).size());
  return text::is_stray(character) ? std::nullopt : std::optional(character);
}

std::string from_utf8(std::string_view utf8) {
  std::string result;
  text::each_character(utf8, [&result](char32_t character) {
    result += static_cast<char>(text::is_stray(character) ? character - text::stray_byte
                                                          : from_unicode(character).value_or('?'));
    return true;
  });
  return result;
}

std::u32string lacking(std::string_view utf8) {
  std::set<char32_t> found;
  text::each_character(utf8, [&found](char32_t character) {
    if (!text::is_stray(character) && !from_unicode(character)) found.insert(character);
    return true;
  });
  return {found.begin(), found.end()};
}

}  // namespace retrace::code_page
