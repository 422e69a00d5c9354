#include <utf8cpp/utf8.h>

#include <algorithm>
#include <retrace/emu/code_page.hpp>
#include <retrace/emu/file_text.hpp>
#include <retrace/emu/unicode.hpp>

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

// The text without what follows its end, or pads it to a whole sector.
std::string_view program_in(std::string_view text) {
  text = before_end_mark(text);
  return text.substr(0, text.find_last_not_of('\0') + 1);
}

// Half a pair of surrogates, or half a unit, becomes '?'.
std::string from_utf16(std::string_view bytes, bool is_big_endian) {
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[second ? 1 : 0]); };
    units += static_cast<char16_t>(byte(!is_big_endian) << 8 | byte(is_big_endian));
  }
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (units[i] >> 10 == 0xD800 >> 10 && units[i + 1] >> 10 == 0xDC00 >> 10) {
      ++i;
    } else if (units[i] >> 11 == 0xD800 >> 11) {
      units[i] = u'?';
    }
  }
  return utf8::utf16to8(units).append(bytes.size(), '?');
}

std::string to_utf16(const std::string& text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : utf8::utf8to16(text))
    bytes.append({static_cast<char>(unit >> (is_big_endian ? 8 : 0)),
                  static_cast<char>(unit >> (is_big_endian ? 0 : 8))});
  return bytes;
}

struct Line {
  std::string_view text, end;
};

Line take_line(std::string_view& rest) {
  const std::string_view text = rest.substr(0, rest.find_first_of("\r\n"));
  rest.remove_prefix(text.size());
  // CR CR LF is what a second conversion to DOS leaves of one line end.
  const std::string_view end = rest.substr(0, rest.starts_with("\r\r\n") ? 3
                                              : rest.starts_with("\r\n") ? 2
                                                                         : 1);
  rest.remove_prefix(end.size());
  return {text, end};
}

std::string replace_byte_lines(std::string_view bytes, const LineChanges& changes, bool in_code_page) {
  std::string_view rest = program_in(bytes), line_end = "\r\n";
  const std::string_view tail = bytes.substr(rest.size());
  std::string result;
  for (int number = 1; !rest.empty(); ++number) {
    const Line line = take_line(rest);
    if (!line.end.empty()) line_end = line.end;
    if (const auto change = changes.find(number); change != changes.end()) {
      for (const std::string& text : change->second)
        result.append(in_code_page ? code_page::from_utf8(text) : text).append(line_end);
    } else {
      result.append(line.text).append(line.end);
    }
  }
  return result.append(tail);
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
    case Encoding::utf16_little:
    case Encoding::utf16_big: return from_utf16(bytes.substr(2), encoding == Encoding::utf16_big);
    case Encoding::marked_utf8: return std::string(bytes.substr(utf8_mark.size()));
    default: return std::string(bytes);
  }
}

std::vector<std::string> source_lines(std::string_view bytes) {
  // What follows the end may be anything, and must not decide the encoding.
  const std::string decoded = decode(bytes, encoding_of(before_end_mark(bytes)));
  std::vector<std::string> lines;
  for (std::string_view rest = program_in(decoded); !rest.empty();) lines.emplace_back(take_line(rest).text);
  return lines;
}

std::string replace_lines(std::string_view bytes, const LineChanges& changes) {
  const Encoding encoding = encoding_of(before_end_mark(bytes));
  if (encoding == Encoding::cp437 || encoding == Encoding::utf8)
    return replace_byte_lines(bytes, changes, encoding == Encoding::cp437);
  const std::string text = replace_byte_lines(decode(bytes, encoding), changes, false);
  if (encoding == Encoding::marked_utf8) return std::string(utf8_mark).append(text);
  return std::string(bytes.substr(0, 2)).append(to_utf16(text, encoding == Encoding::utf16_big));
}

}  // namespace retrace::text
