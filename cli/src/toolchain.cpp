#include "toolchain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <retrace/host/output_file.hpp>
#include <sstream>

#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include "cache.hpp"
#include "compiler.hpp"
#include "progress.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

/// Where an installation has the file, or else where the build tree does.
fs::path find_part(const fs::path& installed, const fs::path& built, const fs::path& marker_file,
                   std::string_view advice = "install Retrace again") {
  const fs::path home = platform::own_file().parent_path();
  for (const fs::path& folder : {home / installed, home / built}) {
    if (fs::exists(folder / marker_file)) return folder.lexically_normal();
  }
  throw Failure(
      fmt::format("{} is missing; {}", (home / installed / marker_file).lexically_normal().string(), advice));
}

/// Text that changes whenever the file does.
std::string stamp(const fs::path& file) {
  std::error_code ignored;
  return fmt::format("{} {} {}", file.string(), fs::file_size(file, ignored),
                     std::chrono::nanoseconds(fs::last_write_time(file, ignored).time_since_epoch()).count());
}

/// Spells the path so that the compiler cannot take it for an option.
std::string as_argument(const fs::path& file) {
  return (file.string().find_first_of("-@") == 0 ? "." / file : file).string();
}

}  // namespace

Toolchain::Toolchain(Aim aim, Target target) : target_(target), command_(find_compiler(target)) {
  command_.insert(command_.end(), {"-std=c++20", aim == Aim::quick_start ? "-O0" : "-O2", "-pipe",
                                   "-ffp-contract=off", "-fexceptions", "-DFMT_HEADER_ONLY"});
  target == Target::posix ? use_own_library(aim) : use_kit(aim);
  command_.push_back(fmt::format("-I{}", include_.string()));
}

// cmake/Kit.cmake says what a kit holds.
void Toolchain::use_kit(Aim aim) {
  const std::string name = target_ == Target::page ? "web" : "windows";
  const fs::path below = fs::path("retrace") / name;
  const fs::path kit =
      find_part(
          RETRACE_TO_LIB, "../lib", below / "link.rsp",
          fmt::format("run scripts/{} in Retrace's sources, and then use build/bin/retrace or install again",
                      name)) /
      below;
  include_ = kit / "include";
  library_ = kit / "libretrace.a";
  linking_ = {fmt::format("@{}", (kit / "link.rsp").string())};
  if (target_ == Target::page) return;
  linking_.push_back((kit / "manifest.o").string());
  if (aim == Aim::giving_away) linking_.insert(linking_.end(), {"-s", "-mwindows"});  // it opens no console
}

void Toolchain::use_own_library(Aim aim) {
  include_ = find_part(RETRACE_TO_INCLUDE, "../include", "retrace/basic.hpp");
  // Stack probes would touch each page of a large frame, and so take memory at each GOSUB.
  command_.emplace_back("-fno-stack-clash-protection");
  if (aim == Aim::speed) command_.emplace_back("-fno-plt");  // it spares each statement a jump
#ifdef __x86_64__
  if (aim == Aim::speed && __builtin_cpu_supports("avx"))
    command_.emplace_back("-mavx");  // it spares many moves
#endif
  const char* library = aim == Aim::giving_away ? "libretrace.a" : "libretrace.so";
  library_ = find_part(RETRACE_TO_LIB, "../lib", library) / library;
  if (aim == Aim::giving_away) {
    std::istringstream words(RETRACE_STATIC_NEEDS " -s");
    linking_.assign(std::istream_iterator<std::string>(words), {});
  } else {
    linking_ = {"-Wl,--allow-shlib-undefined", "-Xlinker", "-rpath", "-Xlinker",
                library_.parent_path().string()};
  }
}

std::string Toolchain::preprocess(const CppCode& code) const {
  const TemporaryFolder build_folder = Cache().build_folder();
  std::string text;
  for (const fs::path& file : code.files) {
    // With -g the preprocessor writes the current folder too, which the program's line tables will also hold.
    call(code, {"-E", "-g", "-x", "c++", as_argument(file)}, build_folder.path / "text");
    text += platform::contents_of(build_folder.path / "text");
  }
  return text;
}

fs::path Toolchain::build(const CppCode& code, const std::string& text) const {
  return Cache().program_of(identity() + text, target_ == Target::windows ? ".exe" : "",
                            [&](const fs::path& program) { compile(code, program); });
}

std::string Toolchain::identity() const {
  std::vector<std::string> parts{stamp(command_[0]), stamp(library_)};
  const auto follow = fs::directory_options::follow_directory_symlink;
  for (const auto& entry : fs::recursive_directory_iterator(include_ / "retrace", follow))
    parts.push_back(stamp(entry.path()));
  std::sort(parts.begin(), parts.end());
  parts.insert(parts.end(), command_.begin(), command_.end());
  parts.insert(parts.end(), linking_.begin(), linking_.end());
  std::string all;
  for (const auto& part : parts) all.append(part).push_back('\0');
  return all;
}

void Toolchain::compile(const CppCode& code, const fs::path& program) const {
  std::vector<std::string> words;
  if (code.files.empty()) {
    const fs::path source = program.parent_path() / "port.cpp";
    OutputFile file(source);
    file.write(code.port);
    file.commit();
    words = {"-w", source.string()};
  } else {
    words = {"-x", "c++"};
    if (target_ != Target::page) words.emplace_back("-g");  // for an error's line, and the X-ray's
    std::ranges::transform(code.files, std::back_inserter(words), as_argument);
    words.insert(words.end(), {"-x", "none"});
  }
  words.push_back(library_.string());
  words.insert(words.end(), linking_.begin(), linking_.end());
  std::fputs(call(code, words, program).c_str(), stderr);
}

std::string Toolchain::call(const CppCode& code, const std::vector<std::string>& words,
                            const fs::path& output) const {
  auto command = command_;
  command.insert(command.end(), words.begin(), words.end());
  command.insert(command.end(), {"-o", output.string()});
  const fs::path build_folder = output.parent_path();
  Progress progress("compiling " + code.name);
  const auto outcome = platform::run_child(command, build_folder, [&] { progress.second_passed(); });
  if (outcome.succeeded && fs::exists(output)) return outcome.output;
  throw Failure(fmt::format("{} could not build {}. {}", command[0], code.name,
                            explain_failure(outcome.output, code.files.empty(), build_folder.parent_path())));
}

}  // namespace retrace::cli
