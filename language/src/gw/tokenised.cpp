#include "gw/tokenised.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <retrace/emu/file_text.hpp>
#include <retrace/language/words.hpp>
#include <utility>

#include "gw/tokens.hpp"
#include "read/reader.hpp"

namespace retrace::language::gw {
namespace {

constexpr char plain_mark = '\xFF', protected_mark = '\xFE';

/// The cipher's form is from Paul Kocher's article in The Cryptogram's computer supplement 19 (1994). These
/// keys follow from one program that GW-BASIC saved both ways.
std::string deciphered(std::string_view bytes) {
  constexpr std::array<unsigned, 11> short_key{0xB7, 0xB4, 0x6D, 0xDE, 0x8F, 0x3E,
                                               0x49, 0xDD, 0xF0, 0x21, 0xD5};
  constexpr std::array<unsigned, 13> long_key{0x00, 0x2D, 0x24, 0x64, 0xDC, 0x2A, 0xEA,
                                              0xCA, 0x8D, 0x2A, 0xB0, 0x5E, 0x33};
  std::string plain;
  for (const unsigned char byte : bytes) {
    const std::size_t i = plain.size() % short_key.size(), j = plain.size() % long_key.size();
    const std::size_t mixed = (byte - (short_key.size() - i)) ^ short_key[i] ^ long_key[j];
    plain += static_cast<char>(mixed + long_key.size() - j);
  }
  return plain;
}

/// Takes the 4 or 8 bytes of a number in Microsoft's binary format.
std::string real_literal(std::string_view bytes) {
  const bool is_double = bytes.size() == 8;
  const int precision = is_double ? 16 : 7;
  const auto scale = static_cast<unsigned char>(bytes.back());
  if (scale == 0) return is_double ? "0#" : "0!";
  std::uint64_t mantissa = 0;
  for (const unsigned char byte : bytes.substr(0, bytes.size() - 1))
    mantissa = mantissa >> 8 | std::uint64_t{byte} << 56;
  const bool is_negative = mantissa >> 63 != 0;
  const long double value =
      std::ldexp(static_cast<long double>(mantissa | std::uint64_t{1} << 63), scale - 192);

  const std::string scientific = fmt::format("{:.{}e}", value, precision - 1);
  const int exponent = std::stoi(scientific.substr(scientific.find('e') + 1));
  std::string digits = scientific.substr(0, precision + 1).erase(1, 1);
  digits.erase(digits.find_last_not_of('0') + 1);
  const int count = static_cast<int>(digits.size()), whole = exponent + 1;
  std::string text;
  if (whole > precision || count - whole > precision) {
    text = fmt::format("{}{}{:+03}", count > 1 ? digits.insert(1, ".") : digits, is_double ? 'D' : 'E',
                       exponent);
  } else if (whole >= count) {
    text = digits.append(whole - count, '0') + (is_double ? '#' : '!');
  } else {
    text = whole > 0 ? digits.insert(whole, 1, '.') : fmt::format(".{:0>{}}", digits, count - whole);
    if (is_double) text += '#';
  }
  return is_negative ? text.insert(0, "-") : text;
}

class Lister {
 public:
  explicit Lister(std::string_view file)
      : bytes_(file[0] == protected_mark ? deciphered(file.substr(1)) : file.substr(1)) {}

  std::string whole() {
    while (take_line()) continue;
    return std::move(text_);
  }

  /// Each line starts with the address that the next had in memory, so two such links differ by a line's
  /// length.
  bool has_true_links() {
    if (!take_line()) return false;
    const std::size_t first_link = link_, first_end = next_;
    return !take_line() || link_ - first_link == next_ - first_end;
  }

 private:
  enum Byte : unsigned {
    octal = 0x0B,
    hexadecimal,
    line_address,
    line_number,
    small_integer,
    digit_0 = 0x11,
    digit_10 = 0x1B,
    integer,
    single,
    double_precision = 0x1F,
    data = 0x84,
    rem = 0x8F,
    else_word = 0xA1,
    while_word = 0xB1,
    apostrophe = 0xD9,
    plus = 0xE9,
    first_prefix = 0xFD
  };

  std::string_view take(std::size_t count) {
    if (count > bytes_.size() - next_) {
      throw Unreadable(
          fmt::format("this GW-BASIC file is cut short {}",
                      text_.empty() ? "before its first line" : fmt::format("at line {}", line_)));
    }
    next_ += count;
    return std::string_view(bytes_).substr(next_ - count, count);
  }
  unsigned byte() { return static_cast<unsigned char>(take(1)[0]); }
  unsigned word() {
    const unsigned low = byte();
    return low | byte() << 8;
  }
  bool accept(unsigned wanted) {
    if (next_ == bytes_.size() || static_cast<unsigned char>(bytes_[next_]) != wanted) return false;
    ++next_;
    return true;
  }

  bool take_line() {
    if ((link_ = word()) == 0) return false;
    text_ += fmt::format("{} ", line_ = word());
    bool in_string = false, in_remark = false, in_data = false, follows_word = false;
    while (const unsigned code = byte()) {
      if (code < ' ' && code > '\n' && code != 0x10 && code != 0x1E) {
        put(literal(code), std::exchange(follows_word, false));
      } else if (code < 0x80 || in_string || in_remark || in_data) {
        in_string ^= code == '"';
        in_data &= in_string || code != ':';
        put(code == '\n' ? "\n\r" : std::string(1, static_cast<char>(code)),
            std::exchange(follows_word, false));
      } else {
        const std::string_view spelled = token(code);
        in_remark = spelled == "REM" || spelled == "'";
        in_data = code == data;
        put(spelled, is_letter(spelled[0]) ? is_name_part(text_.back()) : follows_word);
        follows_word = is_letter(spelled[0]) && !in_remark && spelled != "FN" && spelled != "USR" &&
                       !spelled.ends_with('(');
      }
    }
    text_ += "\r\n";
    return true;
  }

  static bool is_name_part(char c) { return is_letter(c) || is_digit(c) || c == '.'; }

  void put(std::string_view part, bool would_join) {
    if (would_join && (is_name_part(part[0]) || part[0] == '&')) text_ += ' ';
    text_ += part;
  }

  std::string literal(unsigned code) {
    switch (code) {
      case octal: return fmt::format("&O{:o}", word());
      case hexadecimal: return fmt::format("&H{:X}", word());
      case line_address:
      case line_number: return std::to_string(word());
      case small_integer: return std::to_string(byte());
      case integer: return std::to_string(static_cast<std::int16_t>(word()));
      case single: return real_literal(take(4));
      case double_precision: return real_literal(take(8));
      default: return std::to_string(code - digit_0);
    }
  }

  // ELSE is stored after a colon, an apostrophe after a colon and REM, and WHILE before a plus.
  std::string_view token(unsigned code) {
    if (code == rem && text_.ends_with(':') && accept(apostrophe)) code = apostrophe, text_.pop_back();
    if (code == else_word && text_.ends_with(':')) text_.pop_back();
    if (code == while_word) accept(plus);
    const std::string_view spelled =
        code >= first_prefix ? spelling_of_token(code, byte()) : spelling_of_token(0, code);
    return spelled.empty() ? "\xFE" : spelled;  // a black square, which makes only its own statement an error
  }

  std::string bytes_, text_;
  std::size_t next_ = 0;
  unsigned link_ = 0, line_ = 0;
};

}  // namespace

bool is_tokenised(std::string_view bytes) {
  if (!bytes.starts_with(plain_mark) && !bytes.starts_with(protected_mark)) return false;
  try {
    return !text::is_utf16(text::encoding_of(bytes)) || Lister(bytes).has_true_links();
  } catch (const Unreadable&) {
    return false;  // its first two bytes are a byte order mark after all
  }
}

std::string listing_of(std::string_view bytes) { return Lister(bytes).whole(); }

}  // namespace retrace::language::gw
