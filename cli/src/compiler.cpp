#include "compiler.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <iterator>
#include <sstream>

#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/platform.hpp>
#include "verbs.hpp"

namespace retrace::cli {
namespace {

constexpr std::string_view what_to_install =
    dos::host_is_windows
        ? "Compiling needs MSYS2's g++. In its MINGW64 shell: pacman -S mingw-w64-x86_64-gcc"
        : "Compiling needs g++ 12, clang 14 or newer. On Debian or Ubuntu: sudo apt install g++";

std::string find_mingw() {
  for (const char* name : {"x86_64-w64-mingw32-g++-posix", "x86_64-w64-mingw32-g++"}) {
    if (const auto program = platform::find_program(name)) return program->string();
  }
  throw Failure(
      "building for Windows needs MinGW-w64. On Debian or Ubuntu: sudo apt install "
      "g++-mingw-w64-x86-64-posix");
}

// The one that scripts/web has installed comes first, since it built the kit. It seeks its tools on the PATH.
std::string find_emscripten() {
  const auto own = (platform::own_file().parent_path() / "../web/emscripten/bin").lexically_normal();
  const char* const path = std::getenv("PATH");
  if (exists(own / "em++"))
    platform::set_variable("PATH", fmt::format("{}:{}", own.string(), path != nullptr ? path : ""));
  if (const auto program = platform::find_program("em++")) return program->string();
  throw Failure(
      "a page of C++ needs Emscripten 3.1.58 on the PATH. Retrace's scripts/web installs it in "
      "build/web/emscripten/bin, as does: micromamba create -p FOLDER -c conda-forge emscripten=3.1.58");
}

std::string first_error(const std::string& output) {
  std::istringstream lines(output);
  std::string first;
  for (std::string line; std::getline(lines, line);) {
    if (line.find("error") != line.npos) return line;
    if (first.empty()) first = line;
  }
  return first;
}

}  // namespace

// $CXX may have several words, as in "ccache g++".
std::vector<std::string> find_compiler(Target target) {
  if (target != this_system) return {target == Target::page ? find_emscripten() : find_mingw()};
  // A sanitized library works only with the compiler that built it.
  if (!std::string_view(RETRACE_SANITIZE).empty()) {
    return {RETRACE_COMPILER, "-fsanitize=" RETRACE_SANITIZE, "-fno-sanitize-recover=all"};
  }
  const char* chosen = std::getenv("CXX");
  std::istringstream text(chosen != nullptr ? chosen : "");
  std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  if (!words.empty()) {
    if (const auto whole = platform::find_program(chosen)) return {whole->string()};
    const auto program = platform::find_program(words[0]);
    if (!program)
      throw Failure(
          fmt::format("CXX names the compiler '{}', which is not there. {}", words[0], what_to_install));
    words[0] = program->string();
    return words;
  }
  for (const char* name : {"c++", "g++", "clang++"}) {
    if (const auto program = platform::find_program(name)) return {program->string()};
  }
  throw Failure(fmt::format("no C++ compiler found. {}", what_to_install));
}

// Compilers and linkers have no exit status for a full disk or a lack of memory, so their output is searched.
std::string explain_failure(const std::string& output, bool is_port, const std::filesystem::path& cache) {
  if (!is_port) return "It says:\n" + output.substr(0, output.find_last_not_of('\n') + 1);
  for (const char* words :
       {"No space left on device", "Disk quota exceeded", "File too large", "File size limit exceeded"}) {
    if (output.find(words) == output.npos) continue;
    return fmt::format("{}. Make room in {}, or set RETRACE_CACHE to another folder.", words, cache.string());
  }
  for (const char* words : {"out of memory", "memory exhausted", "Cannot allocate memory", "Killed"}) {
    if (output.find(words) != output.npos) return "It ran out of memory, or was killed.";
  }
  return fmt::format(
      "If it is g++ 12, clang 14 or newer, the fault is Retrace's; please report this line:\n  {}",
      first_error(output));
}

}  // namespace retrace::cli
