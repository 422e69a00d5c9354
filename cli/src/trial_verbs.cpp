#include "trial_verbs.hpp"

#include <algorithm>
#include <retrace/host/run_program.hpp>
#include <retrace/host/terminal.hpp>

#include "progress.hpp"
#include "verbs.hpp"

namespace retrace::cli {

std::optional<std::filesystem::path> take_program(std::vector<std::string>& words) {
  auto word = words.begin();
  if (word != words.end() && word->starts_with('-')) word = std::ranges::find_if(words, names_program);
  if (word == words.end()) return std::nullopt;
  const std::filesystem::path file = *word;
  words.erase(word);
  return file;
}

std::variant<host::CommandLine, host::ExitStatus> parse_trial_options(std::string_view verb,
                                                                      std::vector<std::string> words) {
  auto parsed = host::parse_command_line(std::move(words),
                                         {.name = fmt::format("retrace {}", verb), .quiet = true}, {});
  auto* const options = std::get_if<host::CommandLine>(&parsed);
  if (options == nullptr) return parsed;
  if (options->screenshot || options->frames || options->record || options->wav || options->trace ||
      options->record_input || options->xray)
    throw Failure(
        fmt::format("{} takes no option that saves or shows a run; use those with `retrace run`", verb));
  if (options->run.limit == never && !options->replay)
    options->run.limit = from_seconds(lab::usual_trial_seconds);
  if (options->warning) fmt::print(stderr, "retrace: warning: {}\n", *options->warning);
  return parsed;
}

void with_trials(const runner::Options& options, const std::string& activity,
                 const std::function<void(const lab::Trials&)>& work) {
  host::in_this_process(true, [&](const qb::Process& process) {
    Terminal terminal("retrace", true, never);  // it only hears Ctrl+C
    terminal.keep_silent();
    Progress progress(activity);
    int trials = 0;
    work(lab::Trials(options, process, [&](runner::Run& trial) {
      terminal.watch(trial.inputs(), trial.observers());
      progress.reached(fmt::format("run {}", ++trials));
    }));
  });
}

}  // namespace retrace::cli
