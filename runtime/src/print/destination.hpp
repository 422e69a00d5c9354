// Where the PRINT or WRITE statement under way writes.
#pragma once

#include <optional>

#include "console/console.hpp"
#include "core/runtime.hpp"
#include "files/channels.hpp"
#include "print/using_format.hpp"

namespace qb::detail {

/// QBasic keeps one for the whole program. So a FUNCTION that prints inside a PRINT # writes to that
/// file, and the rest of the outer statement goes to the screen, as it does after an INPUT$.
struct Destination {
  enum Kind { screen, printer, file };

  Output& output() const {
    if (kind == screen) return console();
    return kind == printer ? channels().printer() : channels().at(file_number).output();
  }

  Kind kind = screen;
  int file_number = 0;
  std::optional<UsingFormat> format;
};

inline Destination& destination() { return state<Destination>(); }

}  // namespace qb::detail
