// UTF-8, and the characters that it stands for.
#pragma once

#include <string>
#include <string_view>

namespace retrace::text {

/// A byte that is not UTF-8 is decoded as `stray_byte + byte`, which is no character of Unicode.
constexpr char32_t stray_byte = 0xDC00;
constexpr bool is_stray(char32_t character) { return (character & ~0xFFu) == stray_byte; }

std::u32string to_utf32(std::string_view utf8);
/// A stray byte becomes '?'.
std::string to_utf8(std::u32string_view characters);
inline std::string to_utf8(char32_t character) { return to_utf8({&character, 1}); }

bool is_utf8(std::string_view bytes);

/// For a message: "U+00F8 (ø), U+20AC (€)", with only a count of those beyond the first few.
std::string name_characters(std::u32string_view characters);

}  // namespace retrace::text
