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

  /// The executable of this C++ text, from the cache or compiled into it. `name` is what the user calls it.
  std::filesystem::path build(const std::string& cpp, const std::string& name) const;

 private:
  /// Changes whenever the compiler, its options, the headers or the library do.
  std::string identity() const;
  void compile(const std::string& cpp, const std::filesystem::path& program, const std::string& name) const;

  std::vector<std::string> command_;  // the compiler and its options
  std::filesystem::path include_;
  std::filesystem::path library_;
};

}  // namespace retrace::cli
