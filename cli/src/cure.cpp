#include <fmt/format.h>

#include <retrace/host/file_system.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/lab/cure/prescription.hpp>
#include <retrace/language/load.hpp>

#include "trial_verbs.hpp"
#include "verbs.hpp"

namespace retrace::cli {

int cure(std::vector<std::string> words, const std::filesystem::path& output) {
  const auto source = take_program(words);
  if (!source || names_cpp(*source))
    throw Failure("cure needs a BASIC file: retrace cure GAME.BAS -o SMOOTH.BAS [options]");
  const auto parsed = parse_trial_options("cure", words);
  if (const auto* status = std::get_if<host::ExitStatus>(&parsed)) return *status;
  const runner::Options& options = std::get<host::CommandLine>(parsed).run;
  const auto program = load_or_complain(*source, folders_of_drive(options));
  if (!program) return bad_usage;
  const std::string original = platform::contents_of(*source);
  if (!output.empty()) check_output_name("-o", output, *program, {".bas"});

  const std::string name = source->filename().string();
  Measurement measured;
  std::optional<lab::Prescription> prescription;
  const platform::SignalGuard signals;
  with_trials(options, fmt::format("trying edits on {}", name), [&](const lab::Trials& trials) {
    measured = trials.measure(runner::interpreted(*program));
    trials.check_pace(*program, measured);
    prescription.emplace(trials, *program, measured);
  });

  if (measured.error) fmt::print(stderr, "{}\n", measured.error->str());
  const auto& repair = prescription->repair;
  if (repair) {
    fmt::print("--- {}\n+++ {}\n", source->string(), (output.empty() ? *source : output).string());
    for (const std::string& line : lab::diff_of(program->files[0].lines, repair->changes))
      fmt::print("{}\n", line);
    fmt::print("\n");
  }
  Verdict verdict(name, measured, prescription->remarks);
  if (repair) verdict.topics.erase(verdict.topics.begin(), verdict.topics.end() - 1);
  fmt::print("{}", verdict.text());
  if (!repair || output.empty()) {
    fmt::print("Nothing was written.{}\n", repair ? " To save the edit, add: -o SMOOTH.BAS" : "");
    return repair ? 0 : nothing_done;
  }
  save_undoably("retrace cure", output, language::with_lines_replaced(original, repair->changes));
  fmt::print("Wrote {}.\n", output.string());
  return 0;
}

}  // namespace retrace::cli
