#include "toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <optional>
#include <sstream>

#include "platform/file_system.hpp"
#include "platform/process.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view what_to_install =
    "`retrace run` needs g++ 12, clang 14 or newer. On Debian or Ubuntu: sudo apt install g++";

std::optional<fs::path> find_program(const std::string& name) {
  const auto is_program = [](const fs::path& file) {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored) && may_execute(file);
  };
  if (name.find('/') != name.npos) return is_program(name) ? std::optional(name) : std::nullopt;
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_program(fs::path(folder) / name)) return fs::path(folder) / name;
  }
  return std::nullopt;
}

/// $CXX may have several words, as in "ccache g++".
std::vector<std::string> find_compiler() {
  // A sanitized library works only with the compiler that built it.
  if (!std::string_view(RETRACE_SANITIZE).empty()) {
    return {RETRACE_COMPILER, "-fsanitize=" RETRACE_SANITIZE, "-fno-sanitize-recover=all"};
  }
  const char* chosen = std::getenv("CXX");
  std::istringstream text(chosen != nullptr ? chosen : "");
  std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  if (!words.empty()) {
    if (const auto whole = find_program(chosen)) return {whole->string()};
    const auto program = find_program(words[0]);
    if (!program)
      throw Failure(
          fmt::format("CXX names the compiler '{}', which is not there. {}", words[0], what_to_install));
    words[0] = program->string();
    return words;
  }
  for (const char* name : {"c++", "g++", "clang++"}) {
    if (const auto program = find_program(name)) return {program->string()};
  }
  throw Failure(fmt::format("no C++ compiler found. {}", what_to_install));
}

bool is_gcc(const fs::path& compiler) {
  const std::string name = fs::canonical(compiler).filename().string();
  return name.find("g++") != name.npos && name.find("clang") == name.npos;
}

/// Where an installation has the file, or else where the build tree does.
fs::path find_part(const fs::path& installed, const fs::path& built, const fs::path& witness) {
  const fs::path home = own_folder();
  for (const fs::path& folder : {home / installed, home / built}) {
    if (fs::exists(folder / witness)) return folder.lexically_normal();
  }
  throw Failure(fmt::format("{} is missing; install Retrace again",
                            (home / installed / witness).lexically_normal().string()));
}

std::string first_error(const fs::path& log) {
  std::ifstream stream(log);
  std::string first;
  for (std::string line; std::getline(stream, line);) {
    if (line.find("error") != line.npos) return line;
    if (first.empty()) first = line;
  }
  return first;
}

}  // namespace

Toolchain::Toolchain(bool optimize)
    : command_(find_compiler()),
      include_(find_part(RETRACE_TO_INCLUDE, "../include", "retrace/basic.hpp")),
      library_(find_part(RETRACE_TO_LIB, "../lib", "libretrace.so") / "libretrace.so") {
  // The line tables of -g1 are what lets a run-time error name its BASIC line.
  command_.insert(command_.end(), {"-std=c++20", optimize ? "-O2" : "-O0", "-g1", "-w", "-pipe",
                                   "-ffp-contract=off", "-I" + include_.string()});
  // g++ would merge the calls that raise errors, and with them their lines.
  if (optimize && is_gcc(command_[0]))
    command_.insert(command_.end(), {"-fno-crossjumping", "-fno-tree-tail-merge"});
}

std::string Toolchain::identity() const {
  std::vector<std::string> parts{stamp(command_[0]), stamp(library_)};
  const auto follow = fs::directory_options::follow_directory_symlink;
  for (const auto& entry : fs::recursive_directory_iterator(include_ / "retrace", follow))
    parts.push_back(stamp(entry.path()));
  std::sort(parts.begin(), parts.end());
  parts.insert(parts.end(), command_.begin(), command_.end());
  std::string all;
  for (const auto& part : parts) all.append(part).push_back('\0');
  return all;
}

void Toolchain::compile(const fs::path& cpp, const fs::path& program, const std::string& name) const {
  auto command = command_;
  command.insert(command.end(),
                 {cpp.string(), "-o", program.string(), library_.string(), "-Wl,--allow-shlib-undefined",
                  "-Xlinker", "-rpath", "-Xlinker", library_.parent_path().string()});
  const fs::path log = program.string() + ".log";
  if (run_and_wait(command, log, "compiling " + name) && fs::exists(program)) return;
  throw Failure(
      fmt::format("{} could not build {}. {}\nIf it has that and room to work, the fault is Retrace's; "
                  "please report it with this line:\n  {}",
                  command[0], name, what_to_install, first_error(log)));
}

}  // namespace retrace::cli
