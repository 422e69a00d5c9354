// What is thrown when something outside the PC cannot do its job: no display, a full disk, a bad option.
#pragma once

#include <stdexcept>

namespace retrace {

// The message is for the user.
struct HostError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace retrace
