// Starting other programs. Nothing here goes through a shell. What cannot start throws a std::system_error.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace retrace::platform {

struct Outcome {
  bool succeeded = false;
  std::string output;  // standard output and error together, in English
};

// Runs the command with `scratch` for its temporary files. However this process may be killed meanwhile,
// the command and all that it started end too, and `scratch` is removed. Call it before starting any thread.
Outcome run_child(const std::vector<std::string>& command, const std::filesystem::path& scratch,
                  const std::function<void()>& second_passed);

// Turns this process into the program, whose argv is `words`.
[[noreturn]] void become(const std::filesystem::path& program, const std::vector<std::string>& words);

}  // namespace retrace::platform
