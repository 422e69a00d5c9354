// The files that a run is asked to write, checked before any is opened.
#pragma once

#include <retrace/host/command_line.hpp>

namespace retrace::host {

/// Throws a HostError if an output would replace the program or another output, or if its name promises
/// another format.
void check_output_names(const CommandLine& options, std::span<const std::filesystem::path> sources);

}  // namespace retrace::host
