#include "read/save/literals.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace retrace::text::save {
namespace {

std::string in_radix(std::uint64_t value, int radix) {
  if (radix == 10) return std::to_string(value);
  return radix == 16 ? fmt::format("&H{:X}", value) : fmt::format("&O{:o}", value);
}

struct RealType {
  int digits;
  char exponent_letter;
  char suffix;
};

/// As in STR$, there is no exponent if the type's digits are enough.
std::string spell_real(double value, RealType type, const Cursor& code) {
  code.require(std::isfinite(value) && !std::signbit(value), "a number is garbled");
  std::string digits = fmt::format("{:.{}e}", value, type.digits - 1);
  const int exponent = std::stoi(digits.substr(digits.find('e') + 1));
  digits.erase(digits.find('e')).erase(1, 1);
  digits.erase(digits.find_last_not_of('0') + 1);

  const int count = static_cast<int>(digits.size());
  const int before_point = exponent + 1;
  if (before_point > type.digits || count - before_point > type.digits) {
    if (count > 1) digits.insert(1, ".");
    return fmt::format("{}{}{:+03}", digits, type.exponent_letter, exponent);
  }
  if (before_point >= count) return digits.append(before_point - count, '0') + type.suffix;
  if (before_point < 0) digits.insert(0, -before_point, '0');
  digits.insert(std::max(before_point, 0), ".");
  return type.suffix == '#' ? digits + '#' : digits;
}

}  // namespace

std::string take_integer(Cursor& code, int radix) {
  const unsigned value = code.word();
  code.require(radix != 10 || value <= 0x7FFF, "a number is garbled");
  return in_radix(value, radix);
}

std::string take_long(Cursor& code, int radix) {
  const std::uint64_t value = code.number(4);
  code.require(radix != 10 || value <= 0x7FFF'FFFF, "a number is garbled");
  return in_radix(value, radix) + (value <= (radix == 10 ? 0x7FFF : 0xFFFF) ? "&" : "");
}

std::string take_single(Cursor& code) {
  return spell_real(std::bit_cast<float>(static_cast<std::uint32_t>(code.number(4))), {7, 'E', '!'}, code);
}

std::string take_double(Cursor& code) {
  return spell_real(std::bit_cast<double>(code.number(8)), {16, 'D', '#'}, code);
}

std::string unpacked_remark(Cursor block) {
  std::string text;
  while (!block.rest().empty()) {
    const char character = block.bytes(1)[0];
    if (character != '\r') {
      text += character;
      continue;
    }
    const unsigned count = block.byte();
    text.append(count, block.bytes(1)[0]);
  }
  return text;
}

}  // namespace retrace::text::save
