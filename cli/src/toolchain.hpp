// The user's C++ compiler, and the runtime that came with this command.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace retrace::cli {

class Toolchain {
 public:
  /// Throws a Failure that says what to install.
  explicit Toolchain(bool optimize);

  /// Changes whenever the compiler, its options, the headers or the library do.
  std::string identity() const;

  /// Runs the compiler, with no shell between. `name` is what the user calls the program.
  void compile(const std::filesystem::path& cpp, const std::filesystem::path& program,
               const std::string& name) const;

 private:
  std::vector<std::string> command_;  // the compiler and its options
  std::filesystem::path include_;
  std::filesystem::path library_;
};

}  // namespace retrace::cli
