// The verbs of the `retrace` command. Each returns an exit status.
#pragma once

#include <filesystem>
#include <optional>
#include <retrace/porter/port.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace retrace::cli {

constexpr int bad_usage = 2;  // also for a source that cannot be ported

/// Ends the command with this message and `bad_usage`.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Prints the errors, if there are any, and then gives nothing.
std::optional<porter::Port> port_or_complain(const std::filesystem::path& source,
                                             const porter::Options& options);

/// With an empty `output`, to standard output.
int port(const std::filesystem::path& source, const std::filesystem::path& output,
         const porter::Options& options);

/// Returns only if the program cannot be started.
int run(const std::filesystem::path& source, bool optimize, const std::vector<std::string>& program_options);

}  // namespace retrace::cli
