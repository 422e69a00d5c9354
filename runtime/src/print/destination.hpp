// Where the PRINT or WRITE statement under way writes.
#pragma once

#include <optional>

#include "print/output.hpp"
#include "print/using_format.hpp"

namespace qb::detail {

/// QBasic has one destination for the whole program. So a FUNCTION that prints inside a PRINT # writes to
/// that file, and the rest of the outer statement goes to the screen, as it does after an INPUT$.
struct Destination {
  enum Kind { screen, printer, file };

  Output& output() const;

  Kind kind = screen;
  int file_number = 0;
  std::optional<UsingFormat> format;
};

}  // namespace qb::detail
