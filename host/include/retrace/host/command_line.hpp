// The options that every program takes. They are parsed here, once.
#pragma once

#include <optional>
#include <retrace/host/run.hpp>
#include <retrace/runner/options.hpp>
#include <string>
#include <variant>
#include <vector>

namespace retrace::host {

enum ExitStatus { success = 0, run_time_error = 1, bad_usage = 2 };

/// The first line of --help. `retrace build` also knows its own executables by it.
constexpr const char* program_description = "A BASIC program on Retrace's emulated PC.";

/// The notices of all that Retrace contains.
std::string_view licences();

struct CommandLine {
  std::string name{};
  runner::Options run{};

  bool headless = false;
  bool quiet = false;
  bool measure = false;
  bool xray = false;
  int slow = 1;
  std::optional<std::string> screenshot{}, frames{}, record{}, wav{}, trace{}, record_input{};
  std::optional<std::string> replay{};      // the file that `run.replay` was read from
  std::optional<std::string> transcript{};  // the file through which `retrace compare` talks to C++
  std::optional<std::string> warning{};     // of an option that may not mean what the user thinks
};

/// The words follow the program's name, and change what `given` has. After --help, --version, --licences or
/// bad usage it gives an exit status, having printed what there is to say, or put it into `complaint`.
std::variant<CommandLine, ExitStatus> parse_command_line(std::vector<std::string> words, CommandLine given,
                                                         const qb::Defaults& defaults,
                                                         std::string* complaint = nullptr);

}  // namespace retrace::host
