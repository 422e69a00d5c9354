#pragma once

#include <retrace/basic/error.hpp>

namespace test {

// The number of the BASIC error that the action raises, or 0.
template <class Action>
int error_of(Action action) {
  try {
    action();
  } catch (const qb::Error& error) {
    return error.number();
  }
  return 0;
}

}  // namespace test
