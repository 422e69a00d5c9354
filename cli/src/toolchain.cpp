#include "toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <retrace/host/output_file.hpp>
#include <sstream>

#include "cache.hpp"
#include "platform/child.hpp"
#include "platform/file_system.hpp"
#include "progress.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view what_to_install =
    "Compiling needs g++ 12, clang 14 or newer. On Debian or Ubuntu: sudo apt install g++";

using platform::find_program;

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

/// Where an installation has the file, or else where the build tree does.
fs::path find_part(const fs::path& installed, const fs::path& built, const fs::path& witness) {
  const fs::path home = platform::own_folder();
  for (const fs::path& folder : {home / installed, home / built}) {
    if (fs::exists(folder / witness)) return folder.lexically_normal();
  }
  throw Failure(fmt::format("{} is missing; install Retrace again",
                            (home / installed / witness).lexically_normal().string()));
}

/// Text that changes whenever the file does.
std::string stamp(const fs::path& file) {
  std::error_code ignored;
  return fmt::format("{} {} {}", file.string(), fs::file_size(file, ignored),
                     std::chrono::nanoseconds(fs::last_write_time(file, ignored).time_since_epoch()).count());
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

/// Compilers and linkers tell what they ran out of only in words.
std::string explain_failure(const std::string& output, const fs::path& cache) {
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

}  // namespace

Toolchain::Toolchain(bool optimize)
    : command_(find_compiler()),
      include_(find_part(RETRACE_TO_INCLUDE, "../include", "retrace/basic.hpp")),
      library_(find_part(RETRACE_TO_LIB, "../lib", "libretrace.so") / "libretrace.so") {
  // A probe of each page of a large frame would take memory at each GOSUB.
  command_.insert(command_.end(), {"-std=c++20", optimize ? "-O2" : "-O0", "-w", "-pipe", "-ffp-contract=off",
                                   "-fno-stack-clash-protection", "-I" + include_.string()});
#ifdef __x86_64__
  if (optimize && __builtin_cpu_supports("avx")) command_.emplace_back("-mavx");  // it spares many moves
#endif
}

fs::path Toolchain::build(const std::string& cpp, const std::string& name) const {
  // The C++ stands for the source and its includes.
  return Cache().program_of(identity() + cpp, [&](const fs::path& program) { compile(cpp, program, name); });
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

void Toolchain::compile(const std::string& cpp, const fs::path& program, const std::string& name) const {
  const fs::path workshop = program.parent_path(), source = workshop / "port.cpp";
  OutputFile file(source);
  file.write(cpp);
  file.commit();

  auto command = command_;
  command.insert(command.end(),
                 {source.string(), "-o", program.string(), library_.string(), "-Wl,--allow-shlib-undefined",
                  "-Xlinker", "-rpath", "-Xlinker", library_.parent_path().string()});
  Progress progress("compiling " + name);
  const auto outcome = platform::run_child(command, workshop, [&] { progress.second_passed(); });
  if (outcome.succeeded && fs::exists(program)) return;
  throw Failure(fmt::format("{} could not build {}. {}", command[0], name,
                            explain_failure(outcome.output, workshop.parent_path())));
}

}  // namespace retrace::cli
