#pragma once

#include <retrace/basic.hpp>
#include <string>

#include "support/catch.hpp"
#include "support/test_pc.hpp"

namespace test {

// A row of the active page, without its trailing spaces.
inline std::string row_text(int row, int columns = 80) {
  std::string text;
  for (int column = 1; column <= columns; ++column)
    text += static_cast<char>(qb::SCREEN_AT(row, column).value());
  return text.erase(text.find_last_not_of(' ') + 1);
}

}  // namespace test
