// Makes executables, with the user's C++ compiler and the runtime that came with this command.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "code.hpp"
#include "compiler.hpp"

namespace retrace::cli {

class Toolchain {
 public:
  /// Throws a Failure that says what to install.
  explicit Toolchain(Aim aim, Target target = this_system);

  /// The user's files as the compiler sees them, with all that they include.
  std::string preprocess(const CppCode& code) const;
  /// The executable, from the cache or compiled into it. `text` is the port, or what `preprocess` gave.
  std::filesystem::path build(const CppCode& code, const std::string& text) const;
  /// It may put other files beside the program.
  void compile(const CppCode& code, const std::filesystem::path& program) const;

 private:
  void use_own_library(Aim aim);
  void use_kit(Aim aim);
  /// Changes whenever the compiler, its options, the headers or the library do.
  std::string identity() const;
  /// Gives the compiler's warnings.
  std::string call(const CppCode& code, const std::vector<std::string>& words,
                   const std::filesystem::path& output) const;

  Target target_;
  std::vector<std::string> command_;  // the compiler and its options
  std::filesystem::path include_;
  std::filesystem::path library_;
  std::vector<std::string> linking_;  // the options that follow the library
};

}  // namespace retrace::cli
