// The user's C++ compiler.
#pragma once

#include <filesystem>
#include <retrace/dos/host_entry.hpp>
#include <string>
#include <vector>

namespace retrace::cli {

enum class Target { posix, windows, page };
constexpr Target this_system = dos::host_is_windows ? Target::windows : Target::posix;

/// Returns the compiler's path, and any arguments that must follow it. Throws a Failure that says what to
/// install.
std::vector<std::string> find_compiler(Target target);

/// What to tell the user of a compiler that failed with this output. A port's errors are Retrace's fault, and
/// the user's own C++ has errors that they must see.
std::string explain_failure(const std::string& output, bool is_port, const std::filesystem::path& cache);

}  // namespace retrace::cli
