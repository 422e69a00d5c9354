#include "text.hpp"

#include <algorithm>

namespace retrace::porter {

std::string to_upper(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_upper(c);
  return result;
}

std::string_view trim(std::string_view text) {
  const auto first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const auto end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const auto& part : parts) {
    if (&part != &parts.front()) result += separator;
    result += part;
  }
  return result;
}

std::unordered_set<std::string_view> word_set(std::string_view words) {
  const auto parts = split(words, ' ');
  return {parts.begin(), parts.end()};
}

std::optional<std::u32string> decode_utf8(std::string_view bytes) {
  static constexpr char32_t least[] = {0, 0x80, 0x800, 0x10000};
  std::u32string result;
  for (std::size_t i = 0; i < bytes.size();) {
    char32_t c = static_cast<unsigned char>(bytes[i++]);
    if (c >= 0x80) {
      if (c < 0xC0 || c > 0xF4) return std::nullopt;
      const int more = c >= 0xF0 ? 3 : c >= 0xE0 ? 2 : 1;
      c &= 0x3Fu >> more;
      for (int n = 0; n < more; ++n) {
        if (i == bytes.size() || (bytes[i] & 0xC0) != 0x80) return std::nullopt;
        c = c << 6 | (bytes[i++] & 0x3F);
      }
      if (c < least[more] || c > 0x10FFFF || (c >= 0xD800 && c < 0xE000)) return std::nullopt;
    }
    result += c;
  }
  return result;
}

void append_utf8(std::string& text, char32_t c) {
  static constexpr unsigned lead[] = {0, 0xC0, 0xE0, 0xF0};
  int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
  text += static_cast<char>(lead[more] | c >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (c >> 6 * more & 0x3F));
}

std::string visible(std::string_view utf8) {
  std::string result;
  for (const char32_t c : decode_utf8(utf8).value_or(U"?")) append_utf8(result, is_invisible(c) ? U' ' : c);
  return result;
}

std::size_t count_characters(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

}  // namespace retrace::porter
