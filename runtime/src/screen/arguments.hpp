// The ranges of the screen statements' arguments.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb::detail {

/// An INTEGER from 0 to limit - 1.
inline int below(int limit, Number argument) {
  const int value = argument.to_integer();
  require(value >= 0 && value < limit);
  return value;
}

inline int below(int limit, Optional argument, int fallback) {
  return argument ? below(limit, *argument) : fallback;
}

/// Many statements cannot tell -1 from an omitted argument.
inline bool is_given(Optional argument) { return argument && argument->to_integer() != -1; }

}  // namespace qb::detail
