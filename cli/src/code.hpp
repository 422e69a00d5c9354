// From the files that the user names to the code that is compiled.
#pragma once

#include <filesystem>
#include <retrace/language/program.hpp>
#include <string>
#include <vector>

namespace retrace::cli {

enum class Aim { quick_start, speed, giving_away };

/// A port, or else the user's own C++ files.
struct CppCode {
  std::string name;  // what the user calls it
  std::string port{};
  std::vector<std::filesystem::path> files{};
};

bool names_basic(const std::filesystem::path& file);
bool names_cpp(const std::filesystem::path& file);
inline bool names_program(const std::filesystem::path& file) { return names_basic(file) || names_cpp(file); }
/// Whether the name is that of BASIC, of C++ or of an include.
bool names_source(const std::filesystem::path& file);

/// Warns if the compiler will need much memory, and throws a Failure if it would need too much.
CppCode cpp_code_of(const language::Program& program, Aim aim);
/// Throws a Failure unless all are C++ files.
CppCode cpp_code_of(const std::vector<std::filesystem::path>& files);

}  // namespace retrace::cli
