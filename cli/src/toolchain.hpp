// Makes executables, with the user's C++ compiler and the runtime that came with this command.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "code.hpp"

namespace retrace::cli {

class Toolchain {
 public:
  /// Throws a Failure that says what to install.
  explicit Toolchain(Aim aim);

  /// The user's files as the compiler sees them, with all that they include.
  std::string preprocess(const CppCode& code) const;
  /// The executable, from the cache or compiled into it. `text` is the port, or what `preprocess` gave.
  std::filesystem::path build(const CppCode& code, const std::string& text) const;

 private:
  /// Changes whenever the compiler, its options, the headers or the library do.
  std::string identity() const;
  void compile(const CppCode& code, const std::filesystem::path& program) const;
  /// Gives the compiler's warnings.
  std::string call(const CppCode& code, const std::vector<std::string>& words,
                   const std::filesystem::path& output) const;

  std::vector<std::string> command_;  // the compiler and its options
  std::filesystem::path include_;
  std::filesystem::path library_;
  std::vector<std::string> linking_;  // the options that follow the library
};

}  // namespace retrace::cli
