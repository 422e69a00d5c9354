// Findings for a terminal of 80 columns.
#pragma once

#include "lab/findings/findings.hpp"

namespace retrace::lab {

std::string plain_text_of(const Findings& findings);

// To standard output. Throws a HostError if that fails.
void print(const std::string& text);

// Numbers stand at the right of their column; the first column and one with no heading, at the left.
inline bool stands_left(const Table& table, std::size_t column) {
  return column == 0 || table.front()[column].empty();
}

}  // namespace retrace::lab
