// The options that every program on qb::run takes.
#pragma once

#include <filesystem>
#include <optional>
#include <retrace/basic/run.hpp>
#include <retrace/emu/machine.hpp>
#include <retrace/runtime.hpp>
#include <string>
#include <variant>
#include <vector>

namespace qb::detail {

enum ExitStatus { success = 0, run_time_error = 1, bad_usage = 2 };

/// The first line of --help. `retrace build` also knows its own executables by it.
constexpr const char* program_description = "A BASIC program on Retrace's emulated PC.";

struct Options {
  std::string name;
  std::filesystem::path executable;
  std::vector<std::filesystem::path> sources;  // the BASIC file and its includes, if the program has any
  retrace::Inspector* inspector = nullptr;
  retrace::Setup setup;
  bool headless = false;
  bool quiet = false;
  bool measure = false;
  bool xray = false;
  int slow = 1;
  retrace::Time limit = retrace::never;
  std::string keys;
  std::vector<std::string> environment;  // each NAME=value
  std::optional<std::string> drive;
  std::vector<Mount> mounts;
  bool scratch = false;
  std::optional<std::string> screenshot, frames, record, wav, trace;
  std::optional<std::string> warning;  // of an option that may not mean what the user thinks
};

/// Gives an exit status after --help, --version or bad usage, having printed what there is to say.
std::variant<Options, ExitStatus> parse_command_line(int argc, char** argv, const Defaults& defaults);

}  // namespace qb::detail
