#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/file_text.hpp>
#include <retrace/emu/unicode.hpp>

#include "text/converter.hpp"

namespace retrace::text {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

std::string_view before_end_mark(std::string_view text) {
  constexpr char control_z = 26;
  bool line_starts = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (line_starts && text[i] == control_z) return text.substr(0, i);
    if (text[i] != 0) line_starts = text[i] == '\r' || text[i] == '\n';
  }
  return text;
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with(utf8_mark)) return Encoding::marked_utf8;
  if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  const bool is_ascii = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
  return !is_ascii && is_utf8(bytes) ? Encoding::utf8 : Encoding::cp437;
}

std::string decode(std::string_view bytes, Encoding encoding) {
  switch (encoding) {
    case Encoding::cp437: return code_page::to_utf8(bytes);
    case Encoding::utf16_little: return to_utf8(Converter("UTF-16LE", 2).decode(bytes.substr(2)));
    case Encoding::utf16_big: return to_utf8(Converter("UTF-16BE", 2).decode(bytes.substr(2)));
    case Encoding::marked_utf8: return std::string(bytes.substr(utf8_mark.size()));
    default: return std::string(bytes);
  }
}

std::vector<std::string> source_lines(std::string_view bytes) {
  // What follows the end may be anything, and must not decide the encoding.
  const std::string decoded = decode(bytes, encoding_of(before_end_mark(bytes)));
  std::string_view rest = before_end_mark(decoded);
  rest = rest.substr(0, rest.find_last_not_of('\0') + 1);  // padding up to a whole sector
  std::vector<std::string> lines;
  while (!rest.empty()) {
    const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    lines.emplace_back(rest.substr(0, end));
    rest.remove_prefix(end);
    // CR CR LF is what a second conversion to DOS leaves of one line end.
    rest.remove_prefix(rest.starts_with("\r\r\n") ? 3 : rest.starts_with("\r\n") ? 2 : !rest.empty());
  }
  return lines;
}

}  // namespace retrace::text
