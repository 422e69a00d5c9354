// What the verbs that run programs many times have in common: cure, compare and lab measure.
#pragma once

#include <retrace/host/command_line.hpp>
#include <retrace/lab/trials.hpp>

namespace retrace::cli {

/// Takes a program's file out of the words. It is the first word, or the first *.bas or *.cpp if options come
/// first.
std::optional<std::filesystem::path> take_program(std::vector<std::string>& words);

/// Throws a Failure for an option that would save or show something, since trials do not.
std::variant<host::CommandLine, host::ExitStatus> parse_trial_options(std::string_view verb,
                                                                      std::vector<std::string> words);

/// Shows progress while the work runs its trials. It needs a platform::SignalGuard, and throws Stop at
/// Ctrl+C.
void with_trials(const runner::Options& options, const std::string& activity,
                 const std::function<void(const lab::Trials&)>& work);

}  // namespace retrace::cli
