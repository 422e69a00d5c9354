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
  // With a drive: the program starts in its own folder there, which again stands in for what the drive lacks.
  bool starts_in_own_folder = false;
  std::vector<qb::Mount> mounts{};
  bool scratch = false;
  std::shared_ptr<dos::Storage> storage{};  // a debugger's, in place of the host's own

  // After an error that may come from a speed test, it tries slower CPUs.
  bool tries_slower_cpus = true;
  bool records_input = false;
  // In a replay, the recording's setup, cures, environment and input replace those above, and the drive is a
  // scratch one.
  std::shared_ptr<const Recording> replay{};
};

// The host's folders that the program sees.
std::vector<std::filesystem::path> folders_of_drive(const Options& options);

// The PC as a user names it, on a command line or in a page.
struct SetupNames {
  // Throws a HostError that names the option.
  void apply_to(Options& options) const;

  std::string cpu = "486";
  std::string adapter = "auto";
  std::string cures = "none";
  std::optional<std::string> clock{};
};

// Takes a name as --adapter does.
void choose_adapter(Setup& setup, std::string_view name);

using LocalTime = std::chrono::local_time<std::chrono::milliseconds>;

void set_boot_time(Setup& setup, LocalTime time);

}  // namespace retrace::runner
