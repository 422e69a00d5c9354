// Where PRINT and WRITE send their text: the screen, a file or a device.
#pragma once

#include <string_view>

#include "values/strings.hpp"

namespace qb::detail {

class Output {
 public:
  static constexpr int unlimited_width = 255;

  virtual ~Output() = default;

  /// From 0. It equals the width after a character in the last column.
  virtual int column() const = 0;
  virtual int width() const = 0;

  virtual void write(std::string_view text) = 0;
  virtual void end_line() = 0;
  /// The end of a WRITE statement.
  virtual void end_record() { end_line(); }
  /// The end of any statement that wrote here.
  virtual void finish() {}
};

}  // namespace qb::detail
