#include "porter/write/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <retrace/emu/code_page.hpp>

#include "porter/write/code.hpp"

namespace retrace::porter {
namespace {

/// Whether it is a LONG that fits an INTEGER. It needs a suffix, because a plain C++ number is a LONG only by
/// its size.
bool is_small_long(const Expr& number) {
  return number.type.kind == Type::Long && stored_value(number.value.value_or(0), Type::Integer);
}

std::string whole_digits(const Expr& number) {
  if (number.text[0] == '&') return (number.text[1] == 'H' ? "0x" : "0") + number.text.substr(2);
  return std::to_string(static_cast<long long>(number.value.value_or(0)));
}

std::string real_digits(const Expr& number, bool has_suffix) {
  std::string text =
      number.value == 0 && number.text.find_first_of("123456789") != text.npos ? "0" : number.text;
  std::replace(text.begin(), text.end(), 'D', 'E');
  if (text.find_first_of(".E") != text.npos) return text;
  text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
  return text.size() > 18 || !has_suffix ? text + ".0" : text;
}

std::string unsigned_literal(const Expr& number, bool typed) {
  if (number.type.is_whole()) {
    const char* suffix = number.type.kind == Type::Long ? "_l" : "_i";
    return whole_digits(number) + (!number.is_literal ? "_h" : typed || is_small_long(number) ? suffix : "");
  }
  if (number.type.kind == Type::Single) return real_digits(number, true) + "_s";
  // C++ rounds its own literal once. BASIC's is rounded to 80 bits first, as _d is.
  const std::string plain = real_digits(number, false);
  return typed || std::strtod(plain.c_str(), nullptr) != number.value ? real_digits(number, true) + "_d"
                                                                      : plain;
}

}  // namespace

std::string cpp_type(Type::Kind kind) {
  constexpr std::string_view names[] = {"Integer", "Long", "Single", "Double", "String", "", "void"};
  return std::string(names[kind]);
}

std::string number_literal(const Expr& number, bool typed) {
  if (number.form == Expr::Number) return unsigned_literal(number, typed);
  if (number.form == Expr::Group) return number_literal(number.args[0], typed);
  // A sign before a literal with a suffix would be an operation, and take time.
  const Expr& digits = number.args[0].ungrouped();
  std::string text = digits.form == Expr::Number ? '-' + unsigned_literal(digits, false) : "";
  if (text.empty() || text.find('_') != text.npos) {
    const auto value = static_cast<double>(number.value.value_or(0));
    text = number.type.is_whole() ? fmt::format("{:.0f}", value) : fmt::format("{:#}", value);
  }
  return typed || is_small_long(number) ? fmt::format("{}({})", cpp_type(number.type.kind), text) : text;
}

// A C++ literal ends at its first NUL, so a string with one is given as bytes.
std::string string_literal(std::string_view utf8) {
  if (utf8.find('\0') == utf8.npos) return cpp_string(utf8);
  const std::string bytes = code_page::from_utf8(utf8);
  std::string escaped;
  for (const unsigned char byte : bytes) escaped += fmt::format("\\{:03o}", byte);
  return fmt::format("qb::Text(\"{}\", {})", escaped, bytes.size());
}

bool is_plain(const Expr& expr) {
  return expr.ungrouped().form == Expr::String || (expr.is_literal && expr.type.kind != Type::Single);
}

}  // namespace retrace::porter
