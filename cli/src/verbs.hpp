// The verbs of the `retrace` command. Each returns an exit status.
#pragma once

#include <filesystem>
#include <memory>
#include <retrace/porter/port.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace retrace::cli {

constexpr int bad_usage = 2;  // also for a source that has errors

/// Ends the command with this message and `bad_usage`.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Prints the errors and warnings. Null if there are errors.
std::unique_ptr<const language::Program> load_or_complain(const std::filesystem::path& source);

/// With an empty `output`, to standard output.
int port(const std::filesystem::path& source, const std::filesystem::path& output,
         const porter::Options& options);

enum class Way { interpreted, compiled, optimized };

/// A compiled program takes the place of this process.
int run(const std::filesystem::path& source, Way way, const std::vector<std::string>& program_options);

}  // namespace retrace::cli
