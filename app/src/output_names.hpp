// The files that a run is asked to write, checked before any is opened.
#pragma once

#include "command_line.hpp"

namespace qb::detail {

/// Throws a HostError if an output would replace the program or another output, or if its name promises
/// another format.
void check_output_names(const Options& options);

}  // namespace qb::detail
