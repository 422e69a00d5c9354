// Starting other programs. Nothing here goes through a shell.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace retrace::cli {

/// Ctrl+C or a kill came while a child was running. The child is gone; clean up, then raise the signal.
struct Interrupted {
  int signal;
};

/// Sends the command's output to `log`, and tells whether it succeeded. A long wait shows `activity`.
bool run_and_wait(const std::vector<std::string>& command, const std::filesystem::path& log,
                  const std::string& activity);

std::filesystem::path own_folder();

/// Turns this process into the program, whose argv is `words`. Throws a Failure if it cannot.
[[noreturn]] void become(const std::filesystem::path& program, const std::vector<std::string>& words);

}  // namespace retrace::cli
