#include <algorithm>
#include <retrace/text/binary_save.hpp>
#include <retrace/text/code_page.hpp>
#include <retrace/text/file_text.hpp>
#include <retrace/text/unicode.hpp>

#include "converter.hpp"
#include "each_character.hpp"

namespace retrace::text {
namespace {

/// Whether the first two characters are ASCII in UTF-16, with their low bytes at `low`.
bool starts_as_utf16(std::string_view bytes, std::size_t low) {
  const auto is_ascii = [&](std::size_t i) {
    return bytes[i] >= '\t' && bytes[i] <= '~' && bytes[i ^ 1] == 0;
  };
  return bytes.size() >= 4 && is_ascii(low) && is_ascii(low + 2);
}

/// A few box-drawing bytes, such as C4 BF, are valid UTF-8 by accident, of characters that no PC shows.
bool is_box_drawing(std::string_view bytes) {
  const auto is_box = [](unsigned char byte) { return byte < 0x80 || (byte >= 0xB0 && byte < 0xE0); };
  const auto is_ascii_or_foreign = [](char32_t c) { return c < 0x80 || !code_page::from_unicode(c); };
  return std::ranges::all_of(bytes, is_box) && each_character(bytes, is_ascii_or_foreign);
}

template <class Char>
std::basic_string_view<Char> before_end_mark(std::basic_string_view<Char> text) {
  constexpr Char control_z = 26;
  bool line_starts = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (line_starts && text[i] == control_z) return text.substr(0, i);
    if (text[i] != 0) line_starts = text[i] == '\r' || text[i] == '\n';
  }
  return text;
}

/// Joins a letter and a combining accent, as macOS may save them, where CP437 has the whole letter.
char32_t compose(char32_t letter, char32_t accent) {
  struct Accent {
    char32_t mark;
    std::u32string_view plain, whole;
  };
  static constexpr Accent accents[] = {
      {0x300, U"aeiou", U"àèìòù"}, {0x301, U"aeiouE", U"áéíóúÉ"},       {0x302, U"aeiou", U"âêîôû"},
      {0x303, U"nN", U"ñÑ"},       {0x308, U"aeiouyAOU", U"äëïöüÿÄÖÜ"}, {0x30A, U"aA", U"åÅ"},
      {0x327, U"cC", U"çÇ"}};
  for (const auto& [mark, plain, whole] : accents) {
    if (mark == accent && plain.find(letter) != plain.npos) return whole[plain.find(letter)];
  }
  return 0;
}

/// Undoes what web pages and word processors do to a listing.
std::u32string tidy_unicode(const std::u32string& text) {
  std::u32string result;
  for (const char32_t c : text) {
    if (c == 0xFEFF || c == 0x200B) continue;
    if (const char32_t whole = c >= 0x300 && !result.empty() ? compose(result.back(), c) : 0) {
      result.back() = whole;
    } else {
      result += c == 0xA0 || c == 0x202F || (c >= 0x2000 && c <= 0x200A) ? U' ' : c;
    }
  }
  return result;
}

std::u32string decode_source(std::string_view bytes) {
  // What follows the end may be anything, and must not decide the encoding.
  const Encoding encoding = encoding_of(before_end_mark(bytes));
  if (encoding == Encoding::cp437) return to_utf32(code_page::to_utf8(bytes));
  if (is_utf16(encoding)) {
    return tidy_unicode(
        Converter(encoding == Encoding::utf16_big ? "UTF-16BE" : "UTF-16LE", 2).decode(bytes));
  }
  std::u32string text = tidy_unicode(to_utf32(bytes));
  for (char32_t& c : text) {
    if (is_stray(c)) c = code_page::to_unicode(static_cast<std::uint8_t>(c - stray_byte));
  }
  return text;
}

std::vector<std::string> lines_of_save(std::string_view bytes) {
  try {
    return list_binary_save(bytes);
  } catch (const UnreadableSave&) {
    return {};
  }
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with(utf8_mark)) return Encoding::marked_utf8;
  if (bytes.starts_with("\xFF\xFE") || starts_as_utf16(bytes, 0)) return Encoding::utf16_little;
  if (bytes.starts_with("\xFE\xFF") || starts_as_utf16(bytes, 1)) return Encoding::utf16_big;
  if (std::ranges::none_of(bytes, [](unsigned char byte) { return byte >= 0x80; })) return Encoding::cp437;
  return is_utf8(bytes) && !is_box_drawing(bytes) ? Encoding::utf8 : Encoding::cp437;
}

std::vector<std::string> source_lines(std::string_view bytes) {
  if (is_binary_save(bytes)) return lines_of_save(bytes);
  const std::u32string decoded = decode_source(bytes);
  std::u32string_view rest = before_end_mark<char32_t>(decoded);
  rest = rest.substr(0, rest.find_last_not_of(U'\0') + 1);  // padding up to a whole sector
  std::vector<std::string> lines;
  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find_first_of(U"\r\n"), rest.size());
    lines.push_back(to_utf8(rest.substr(0, end)));
    rest.remove_prefix(end);
    // CR CR LF is what a second conversion to DOS leaves of one line end.
    rest.remove_prefix(rest.starts_with(U"\r\r\n") ? 3 : rest.starts_with(U"\r\n") ? 2 : !rest.empty());
  }
  return lines;
}

}  // namespace retrace::text
