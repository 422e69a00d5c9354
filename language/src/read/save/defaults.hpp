// The state that DEFINT and the other DEFtype statements, $STATIC and $DYNAMIC have set so far.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace retrace::text::save {

struct Defaults {
  /// Applies a DEFtype, and returns its text. The letter A is the highest bit, and the six bits after Z hold
  /// the type, from 1 to 5.
  std::string define(std::uint32_t letters_and_type);
  /// The source lines that would change these defaults into the wanted ones.
  std::vector<std::string> changes_to(const Defaults& wanted) const;

  std::array<std::uint32_t, 5> letters{0, 0, 0xFFFF'FFC0, 0, 0};  // of each type
  bool dynamic = false;
};

}  // namespace retrace::text::save
