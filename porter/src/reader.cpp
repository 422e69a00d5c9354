#include "reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "limits.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

namespace fs = std::filesystem;

constexpr std::u32string_view cp437_upper_half =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

constexpr char32_t end_of_file = 0x1A;  // Ctrl-Z

unsigned char byte_at(std::string_view bytes, std::size_t i) {
  return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
}

std::u32string decode_cp437(std::string_view bytes) {
  std::u32string text;
  for (const unsigned char c : bytes) text += c < 0x80 ? c : cp437_upper_half[c - 0x80];
  return text;
}

std::u32string decode_utf16(std::string_view bytes, bool big_endian) {
  std::u32string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t unit = byte_at(bytes, i + big_endian) | byte_at(bytes, i + !big_endian) << 8;
    const bool second_half = unit >= 0xDC00 && unit < 0xE000;
    if (second_half && !text.empty() && text.back() >= 0xD800 && text.back() < 0xDC00) {
      text.back() = 0x10000 + ((text.back() - 0xD800) << 10) + (unit - 0xDC00);
    } else {
      text += unit;
    }
  }
  std::replace_if(
      text.begin(), text.end(), [](char32_t c) { return c >= 0xD800 && c < 0xE000; }, U'?');
  return text.substr(0, text.find(end_of_file));
}

/// Whether the file is UTF-16, by its mark or by the zeros of its first two characters; true is big-endian.
std::optional<bool> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return false;
  if (bytes.starts_with("\xFE\xFF")) return true;
  const auto ascii = [&](std::size_t i) {
    return byte_at(bytes, i) >= '\t' && byte_at(bytes, i) < 0x7F && byte_at(bytes, i ^ 1) == 0;
  };
  if (bytes.size() >= 4 && ascii(0) && ascii(2)) return false;
  if (bytes.size() >= 4 && ascii(1) && ascii(3)) return true;
  return std::nullopt;
}

/// A few box-drawing bytes, such as C4 BF, can be valid UTF-8 by accident.
bool is_box_drawing(std::string_view bytes, const std::u32string& as_utf8) {
  return as_utf8.size() < bytes.size() &&
         std::all_of(bytes.begin(), bytes.end(),
                     [](unsigned char c) { return c < 0x80 || (c >= 0xB0 && c < 0xE0); }) &&
         as_utf8.find_first_of(cp437_upper_half) == std::u32string::npos;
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

void refuse_tokenised(std::string_view bytes) {
  switch (byte_at(bytes, 0)) {
    case 0xFC:
    case 0xFD:
      throw Unreadable(
          "this is a binary QuickBASIC save, not text. Load it in QuickBASIC 4.5 and choose File, Save As, "
          "\"Text - Readable by Other Programs\"");
    case 0xFE:
      throw Unreadable(
          "this is a protected, tokenised GW-BASIC file, not text. Unprotect it, then save it as text "
          "in GW-BASIC with SAVE \"NAME.BAS\",A");
    case 0xFF:
      throw Unreadable(
          "this is a tokenised GW-BASIC file, not text. Load it in GW-BASIC and save it as text with "
          "SAVE \"NAME.BAS\",A");
    default: break;
  }
}

std::u32string decode(std::string_view bytes) {
  if (const auto big_endian = utf16_order(bytes)) return tidy_unicode(decode_utf16(bytes, *big_endian));
  refuse_tokenised(bytes);
  bytes = bytes.substr(0, bytes.find(static_cast<char>(end_of_file)));
  const bool marked = bytes.starts_with("\xEF\xBB\xBF");
  if (marked) bytes.remove_prefix(3);
  const auto utf8 = decode_utf8(bytes);
  return utf8 && (marked || !is_box_drawing(bytes, *utf8)) ? tidy_unicode(*utf8) : decode_cp437(bytes);
}

std::optional<fs::path> find_entry(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  if (fs::exists(folder / name, ignored)) return folder / name;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    if (to_upper(entry.path().filename().string()) == to_upper(name)) return folder / entry.path().filename();
  }
  return std::nullopt;
}

}  // namespace

std::string read_bytes(const fs::path& file) {
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) throw Unreadable("this is a folder, not a BASIC file");
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw Unreadable(fmt::format("cannot read it: {}", std::strerror(errno)));
  std::string bytes;
  char block[16384];
  while (bytes.size() <= limits::source_bytes && stream.read(block, sizeof block).gcount() > 0) {
    bytes.append(block, stream.gcount());
  }
  return bytes;
}

std::vector<std::string> decode_lines(std::string_view bytes) {
  if (bytes.size() > limits::source_bytes) {
    throw Unreadable(fmt::format("larger than the limit of {} MB", limits::source_bytes >> 20));
  }
  std::u32string text = decode(bytes);
  text.erase(text.find_last_not_of(U'\0') + 1);  // padding up to a whole sector
  if (std::count(text.begin(), text.end(), U'\0') * 100 > std::ssize(text)) {
    throw Unreadable("this is a binary file, not BASIC text");
  }
  std::vector<std::string> lines(1);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' && text[i] != '\n') {
      append_utf8(lines.back(), text[i]);
      continue;
    }
    // CR CR LF is what a second conversion to DOS leaves of one line end.
    if (text.compare(i, 3, U"\r\r\n") == 0) ++i;
    if (text.compare(i, 2, U"\r\n") == 0) ++i;
    lines.emplace_back();
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::optional<fs::path> find_include(const fs::path& folder, std::string dos_path) {
  std::replace(dos_path.begin(), dos_path.end(), '\\', '/');
  if (dos_path.size() > 1 && dos_path[1] == ':') dos_path.erase(0, 2);
  if (!fs::path(dos_path).has_extension()) dos_path += ".BAS";
  const auto parts = split(dos_path, '/');
  // The author's disk is gone, so C:\QB\INC\X.BI is also sought as INC\X.BI and as X.BI.
  for (auto first = parts.begin(); first != parts.end(); ++first) {
    std::optional<fs::path> path = folder;
    for (auto part = first; path && part != parts.end(); ++part) path = find_entry(*path, *part);
    std::error_code ignored;
    if (path && fs::is_regular_file(*path, ignored)) return path;
  }
  return std::nullopt;
}

}  // namespace retrace::porter
