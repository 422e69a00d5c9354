// The template language of PRINT USING. Pure text work: it knows neither screen nor files.
#pragma once

#include <cstddef>
#include <retrace/basic/numbers.hpp>
#include <string>
#include <string_view>

namespace qb::detail {

/// A template and a position in it. Each item takes the next field, and after the last field the template
/// starts again.
///
/// The add functions append to `out` even when they then raise an error, because QBasic has by then printed
/// the text in front of the field.
class UsingFormat {
 public:
  explicit UsingFormat(std::string_view pattern) : pattern_(pattern) {}

  void add_number(double value, Type type, std::string& out);
  void add_text(std::string_view text, std::string& out);

 private:
  void find_field(std::string& out);
  void copy_literals(std::string& out);
  [[nodiscard]] std::string_view rest() const { return std::string_view(pattern_).substr(position_); }

  std::string pattern_;
  std::size_t position_ = 0;
};

}  // namespace qb::detail
