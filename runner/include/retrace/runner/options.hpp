// All that decides what a run computes, apart from its program and its user.
#pragma once

#include <memory>
#include <optional>
#include <retrace/runner/recording.hpp>
#include <retrace/runtime/bare_runtime.hpp>

namespace retrace::runner {

struct Options {
  Setup setup{};
  Cures cures{};
  std::vector<std::string> environment{};  // each NAME=value
  Time limit = never;
  std::string keys{};  // a KeyScript

  // Without a drive, that is the current folder, and the program's own folder stands in for what it lacks.
  std::optional<std::filesystem::path> drive{};
  std::vector<qb::Mount> mounts{};
  bool scratch = false;
  std::shared_ptr<dos::Storage> storage{};  // a debugger's, in place of the host's own

  bool records_input = false;
  // In a replay, the recording's setup, cures, environment and input replace those above, and the drive is a
  // scratch one.
  std::shared_ptr<const Recording> replay{};
};

// The PC as a user names it, on a command line or in a page.
struct SetupNames {
  // Throws a HostError that names the option.
  void apply_to(Options& options) const;

  std::string cpu = "486";
  std::string adapter = "ega";
  std::string cures = "none";
  std::optional<std::string> clock{};
};

using LocalTime = std::chrono::local_time<std::chrono::milliseconds>;

void set_boot_time(Setup& setup, LocalTime time);

}  // namespace retrace::runner
