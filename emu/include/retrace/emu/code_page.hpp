// Code page 437, the PC's character set, and Unicode.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace retrace::code_page {

// Control characters stay control characters.
std::string to_utf8(std::string_view cp437);
// As the screen shows it: every control character but the line feed becomes its picture.
std::string to_visible_utf8(std::string_view cp437);

// The byte that shows this character, if there is one. The pictures of bytes 1 to 31 count too.
std::optional<std::uint8_t> from_unicode(char32_t character);

// Takes one character off the front of non-empty UTF-8 text; nothing, and one byte, if it is malformed.
std::optional<char32_t> take_utf8(std::string_view& utf8);

// A character that CP437 lacks becomes '?'; a byte that is not UTF-8 is kept.
std::string from_utf8(std::string_view utf8);
// The characters that from_utf8 would turn into '?', each once.
std::u32string lacking(std::string_view utf8);

}  // namespace retrace::code_page
