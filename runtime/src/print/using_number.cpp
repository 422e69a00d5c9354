#include "print/using_number.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <retrace/basic/error.hpp>

namespace qb::detail {
namespace {

using Sign = NumberField::Sign;

constexpr int most_positions = 24;
constexpr int significant_digits = 16;  // of every type: a SINGLE .1 prints as .1000000014901161
constexpr int longest_overflow = 4;     // a number that is wider still gets an exponent

int size_of(const std::string& text) { return static_cast<int>(text.size()); }

/// The number `digits` x 10^exponent. Zero has no digits.
struct Decimal {
  std::string digits;
  int exponent = 0;

  [[nodiscard]] int whole_digits() const { return size_of(digits) + exponent; }

  /// The digit worth 10^power.
  [[nodiscard]] char digit(int power) const {
    const int index = whole_digits() - 1 - power;
    return index >= 0 && index < size_of(digits) ? digits[index] : '0';
  }

  void drop_trailing(char digit) {
    for (; digits.ends_with(digit); ++exponent) digits.pop_back();
  }

  /// Keeps the first `count` digits; a half rounds away from zero.
  void round_to(int count) {
    if (count < size_of(digits)) {
      const bool up = count >= 0 && digits[count] >= '5';
      exponent = whole_digits() - count;
      digits.resize(std::max(count, 0));
      if (up) add_one();
    }
    drop_trailing('0');
    if (digits.empty()) exponent = 0;
  }

  void add_one() {
    drop_trailing('9');
    if (digits.empty()) digits.push_back('0');
    ++digits.back();
  }
};

Decimal to_decimal(double magnitude, Type type) {
  if (magnitude == 0) return {};
  if (type == Type::Integer || type == Type::Long)
    return {std::to_string(static_cast<std::int64_t>(magnitude)), 0};
  if (!std::isfinite(magnitude)) raise(error::overflow);
  char text[32];  // d.ddddddddddddddde+dd
  char* end =
      std::to_chars(text, std::end(text), magnitude, std::chars_format::scientific, significant_digits - 1)
          .ptr;
  const char* letter = text + significant_digits + 1;
  int power = 0;
  std::from_chars(letter + (letter[1] == '+' ? 2 : 1), end, power);
  Decimal number{text[0] + std::string(text + 2, significant_digits - 1), power - (significant_digits - 1)};
  number.drop_trailing('0');
  return number;
}

/// Sign, dollar, digits and point, right-aligned; longer than the field if they do not fit.
std::string lay_out(const NumberField& field, const Decimal& number, bool negative) {
  std::string text;
  if (field.sign == Sign::leading_plus) text += negative ? '-' : '+';
  if (field.sign == Sign::unmarked && negative) text += '-';
  if (field.dollar) text += '$';
  for (int power = number.whole_digits() - 1; power >= 0; --power) {
    text += number.digit(power);
    if (field.commas && power > 0 && power % 3 == 0) text += ',';
  }
  if (number.whole_digits() <= 0 && size_of(text) < field.whole) text += '0';
  if (size_of(text) < field.whole) text.insert(0, field.whole - text.size(), field.stars ? '*' : ' ');
  if (field.point) text += '.';
  for (int power = -1; power >= -field.decimals; --power) text += number.digit(power);
  return text;
}

int positions(const NumberField& field) { return field.whole + (field.point ? 1 : 0) + field.decimals; }

std::string exponent_text(int power, int width, char letter) {
  std::string digits = std::to_string(std::abs(power));
  if (size_of(digits) > width) digits = {'%', digits.back()};
  digits.insert(0, width - digits.size(), '0');
  return std::string{letter, power < 0 ? '-' : '+'} + digits;
}

std::string with_exponent(NumberField field, Decimal number, bool negative, char letter) {
  const bool sign_in_front = field.sign == Sign::unmarked || field.sign == Sign::leading_plus;
  int whole = std::max(field.whole - (sign_in_front ? 1 : 0) - (field.dollar ? 1 : 0), 0);
  if (whole + field.decimals == 0) whole = 1;
  number.round_to(whole + field.decimals);
  const int power = number.digits.empty() ? 0 : number.whole_digits() - whole;
  number.exponent -= power;
  field.commas = false;
  std::string mantissa = lay_out(field, number, negative);
  if (size_of(mantissa) > positions(field)) mantissa = '%' + mantissa;
  return mantissa + exponent_text(power, std::max(field.exponent_digits, 2), letter);
}

std::string with_fixed_point(const NumberField& field, const Decimal& number, bool negative, char letter) {
  Decimal rounded = number;
  rounded.round_to(number.whole_digits() + field.decimals);
  const std::string text = lay_out(field, rounded, negative);
  const int excess = size_of(text) - positions(field);
  if (excess <= longest_overflow) return excess > 0 ? '%' + text : text;
  // QBasic pairs the rounded digits with the unrounded exponent: "#" prints 123456.7 as %1E+00.
  return '%' + with_exponent(field, {rounded.digits, number.exponent}, negative, letter);
}

}  // namespace

std::optional<NumberField> parse_number_field(std::string_view pattern) {
  NumberField field;
  const auto take = [&](std::string_view text) {
    const bool found = pattern.substr(field.length).starts_with(text);
    if (found) field.length += text.size();
    return found;
  };
  if (take("+")) field.sign = Sign::leading_plus;
  field.stars = take("**");
  field.dollar = take(field.stars ? "$" : "$$");
  const std::string_view rest = pattern.substr(field.length);
  if (!field.stars && !field.dollar && !rest.starts_with('#') && !rest.starts_with(".#")) return std::nullopt;

  for (;;) {
    if (take(",")) {
      field.commas = true;
    } else if (!take("#")) {
      break;
    }
  }
  field.whole = static_cast<int>(field.length);
  field.point = take(".");
  while (field.point && take("#")) ++field.decimals;
  if (take("^^^^")) field.exponent_digits = take("^") ? 3 : 2;
  if (field.sign == Sign::unmarked && take("+")) field.sign = Sign::trailing_plus;
  if (field.sign == Sign::unmarked && take("-")) field.sign = Sign::trailing_minus;
  if (positions(field) > most_positions) raise(error::illegal_function_call);
  return field;
}

std::string format_number_field(const NumberField& field, double value, Type type) {
  const bool negative = value < 0;
  const Decimal number = to_decimal(std::abs(value), type);
  const char letter = type == Type::Double ? 'D' : 'E';
  std::string text = field.exponent_digits > 0 ? with_exponent(field, number, negative, letter)
                                               : with_fixed_point(field, number, negative, letter);
  if (field.sign == Sign::trailing_plus) text += negative ? '-' : '+';
  if (field.sign == Sign::trailing_minus) text += negative ? '-' : ' ';
  return text;
}

}  // namespace qb::detail
