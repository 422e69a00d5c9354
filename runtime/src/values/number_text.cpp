#include "values/number_text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "values/costs.hpp"

namespace qb::detail {
namespace {

constexpr int single_precision = 7;
constexpr int double_precision = 16;

// The value is 0.DIGITS times 10 to the power of `point`.
class Digits {
 public:
  explicit Digits(double positive) {
    char text[32];  // d.ddde+xx
    const char* end =
        std::to_chars(text, std::end(text), positive, std::chars_format::scientific, count_ - 1).ptr;
    digits_[0] = text[0];
    std::copy_n(text + 2, count_ - 1, digits_ + 1);
    const char* sign = text + count_ + 2;
    std::from_chars(sign + (*sign == '+' ? 1 : 0), end, point_);
    ++point_;
  }

  // No zeros stay at the end.
  void round_to(int count, bool half_goes_up) {
    if (count_ <= count) return;
    const bool is_half =
        view().find_last_not_of('0') == static_cast<std::size_t>(count) && digits_[count] == '5';
    const bool up = is_half ? half_goes_up : digits_[count] >= '5';
    count_ = count;
    while (count_ > 0 && digits_[count_ - 1] == (up ? '9' : '0')) --count_;
    if (count_ == 0) {
      digits_[count_++] = '1';
      ++point_;
    } else if (up) {
      ++digits_[count_ - 1];
    }
  }

  std::string_view view() const { return {digits_, static_cast<std::size_t>(count_)}; }
  int count() const { return count_; }
  int point() const { return point_; }

 private:
  char digits_[20];
  int count_ = sizeof digits_;
  int point_ = 0;
};

}  // namespace

NumberText::NumberText(Number number) {
  if (number.is_whole()) {
    retrace::charge(value_cost::format_whole);
    const std::int64_t value = number.to_long();
    append(value < 0 ? "-" : " ");
    append_whole(std::abs(value));
    return;
  }
  retrace::charge(value_cost::format_real);
  if (!is_finite(number.wide())) {  // CVS and CVD can make these
    const auto special = static_cast<double>(number.wide());
    append(std::signbit(special) ? "-" : " ");
    append(std::isnan(special) ? "1.#NAN" : "1.#INF");
    return;
  }
  const bool is_single = number.type() == Type::Single;
  const double value = is_single ? number.to_single() : number.to_double();
  append(value < 0 ? "-" : " ");
  append_real(std::abs(value), is_single ? single_precision : double_precision, is_single ? 'E' : 'D');
}

void NumberText::append(std::string_view part) { size_ += part.copy(text_ + size_, sizeof text_ - size_); }

void NumberText::append_zeros(int count) {
  for (; count > 0; --count) append("0");
}

void NumberText::append_whole(std::int64_t magnitude) {
  size_ = std::to_chars(text_ + size_, std::end(text_), magnitude).ptr - text_;
}

void NumberText::append_real(double magnitude, int precision, char exponent_letter) {
  if (magnitude == 0) return append("0");
  Digits digits(magnitude);
  // An exact half in the 17th digit always goes down below 1. Above that it
  // depends on the last bit of QBasic's scaling, which is not reproduced: this takes the likelier way.
  digits.round_to(double_precision, magnitude >= 1e11 && magnitude < 1e15);
  digits.round_to(precision, true);
  const int point = digits.point();
  const bool plain = point > 0 ? point <= precision : digits.count() - point <= precision;
  const int before_point = plain ? std::clamp(point, 0, digits.count()) : 1;

  append(digits.view().substr(0, before_point));
  if (before_point < digits.count()) append(".");
  if (plain) append_zeros(point > 0 ? point - digits.count() : -point);
  append(digits.view().substr(before_point));
  if (plain) return;

  const int exponent = point - 1;
  append({&exponent_letter, 1});
  append(exponent < 0 ? "-" : "+");
  append_zeros(std::abs(exponent) < 10 ? 1 : 0);
  append_whole(std::abs(exponent));
}

}  // namespace qb::detail
