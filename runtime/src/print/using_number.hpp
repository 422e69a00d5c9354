// One numeric field of PRINT USING, such as "**$#,###.##-".
#pragma once

#include <cstddef>
#include <optional>
#include <retrace/basic/numbers.hpp>
#include <string>
#include <string_view>

namespace qb::detail {

struct NumberField {
  enum class Sign { unmarked, leading_plus, trailing_plus, trailing_minus };

  std::size_t length = 0;  ///< Characters of the template.
  int whole = 0;           ///< Positions left of the point: "#", ",", "$", "*" and a leading "+".
  int decimals = 0;
  int exponent_digits = 0;  ///< 2 for "^^^^", 3 for "^^^^^".
  Sign sign = Sign::unmarked;
  bool point = false;
  bool commas = false;
  bool dollar = false;
  bool stars = false;
};

/// The field that `pattern` starts with, if any. More than 24 positions are error 5.
std::optional<NumberField> parse_number_field(std::string_view pattern);

std::string format_number_field(const NumberField& field, double value, Type type);

}  // namespace qb::detail
