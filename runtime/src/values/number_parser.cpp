#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "values/costs.hpp"
#include "values/number_text.hpp"
#include "values/strings.hpp"

namespace qb::detail {
namespace {

// Blanks count for nothing, even between digits.
constexpr std::string_view blanks = " \t\n";

class Parser {
 public:
  explicit Parser(std::string_view& text) : text_(text) {}

  double number() {
    const bool has_sign = peek() == '+' || peek() == '-';
    const bool negative = take_sign();
    if (accept('&')) {
      if (has_sign) raise(error::type_mismatch);
      return based_number();
    }
    is_whole_ = !has_sign || (peek() != '%' && peek() != '&');  // a sign alone is no whole number
    const double magnitude = decimal_number();
    const double value = negative && magnitude != 0 ? -magnitude : magnitude;
    check_suffix(value);
    return value;
  }

  char peek() {
    text_.remove_prefix(std::min(text_.find_first_not_of(blanks), text_.size()));
    return text_.empty() ? '\0' : upper_case(text_.front());
  }

 private:
  bool accept(char wanted) {
    if (peek() != wanted) return false;
    text_.remove_prefix(1);
    return true;
  }

  bool take_sign() { return !accept('+') && accept('-'); }

  // The next digit of this base, or -1.
  int take_digit(int base) {
    const std::size_t digit = std::string_view("0123456789ABCDEF", base).find(peek());
    if (digit == std::string_view::npos) return -1;
    text_.remove_prefix(1);
    return static_cast<int>(digit);
  }

  // &H, &O or just &, then perhaps a sign. Digits that no longer fit 32 bits are left unread.
  double based_number() {
    const char letter = text_.empty() ? '\0' : upper_case(text_.front());
    if (letter == 'H' || letter == 'O') text_.remove_prefix(1);
    const int base = letter == 'H' ? 16 : 8;
    const double sign = take_sign() ? -1 : 1;
    std::uint32_t bits = 0;
    for (int digit = 0; bits <= UINT32_MAX / base && (digit = take_digit(base)) >= 0;)
      bits = bits * base + digit;
    const bool is_long = peek() == '&' || bits > UINT16_MAX;
    const double value = sign * (is_long ? static_cast<std::int32_t>(bits) : static_cast<std::int16_t>(bits));
    check_suffix(value);
    return value;
  }

  double decimal_number() {
    std::string digits = "0";
    int exponent = 0;
    for (int digit = 0; (digit = take_digit(10)) >= 0;) digits += static_cast<char>('0' + digit);
    if (accept('.')) {
      is_whole_ = false;
      for (int digit = 0; (digit = take_digit(10)) >= 0; --exponent) digits += static_cast<char>('0' + digit);
    }
    if (accept('E') || accept('D')) {
      is_whole_ = false;
      const bool negative = take_sign();
      int power = take_digit(10);
      if (power < 0) return 0;  // VAL("1E") is 0
      for (int digit = 0; (digit = take_digit(10)) >= 0;) power = std::min(power * 10 + digit, 99999);
      exponent += negative ? -power : power;
    }
    // With no decimal point in it, this reads the same in every locale.
    const double value = std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr);
    if (std::isinf(value)) raise(error::overflow);
    return value;
  }

  void check_suffix(double value) {
    const char suffix = peek();
    if (!accept('%') && !accept('&')) {
      if (!accept('!')) accept('#');
      return;
    }
    const double limit = suffix == '%' ? INT16_MAX : INT32_MAX;
    if (!is_whole_ || value > limit || value < -limit - 1) raise(error::type_mismatch);
  }

  std::string_view& text_;
  bool is_whole_ = true;
};

}  // namespace

double take_number(std::string_view& text) {
  retrace::charge(value_cost::parse_number);
  return Parser(text).number();
}

Number parse_item(Text item) {
  std::string_view rest = view_of(item);
  const double value = take_number(rest);
  if (rest.find_first_not_of(blanks) != std::string_view::npos) raise(error::syntax_error);
  return value;
}

}  // namespace qb::detail
