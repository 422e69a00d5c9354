// Numbers to text and back, digit for digit as QBasic does it.
#pragma once

#include <retrace/basic/string.hpp>
#include <string_view>

namespace qb::detail {

/// What STR$ gives: a space or a minus sign, then the number. Raises Overflow if a result does not fit
/// its type. Making one is charged.
class NumberText {
 public:
  explicit NumberText(Number number);

  std::string_view view() const { return {text_, size_}; }

 private:
  void append(std::string_view part);
  void append_zeros(int count);
  void append_whole(std::int64_t magnitude);
  void append_real(double magnitude, int precision, char exponent_letter);

  char text_[32];
  std::size_t size_ = 0;
};

/// The number at the start of the text, or 0, as VAL reads it. What it reads is taken off the text.
double take_number(std::string_view& text);

/// An item of DATA or INPUT: as VAL, but anything after the number is "Syntax error".
Number parse_item(Text item);

}  // namespace qb::detail
