// What DEFINT and its kin, $STATIC and $DYNAMIC have said so far.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace retrace::text::save {

struct Defaults {
  /// A is the highest bit, and the type from 1 to 5 is in the six bits after Z. Gives the statement.
  std::string define(std::uint32_t letters_and_type);
  /// The lines that turn these into those.
  std::vector<std::string> changes_to(const Defaults& wanted) const;

  std::array<std::uint32_t, 5> letters{0, 0, 0xFFFF'FFC0, 0, 0};  // of each type
  bool dynamic = false;
};

}  // namespace retrace::text::save
