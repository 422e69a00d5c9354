#include "lab/measure/measure.hpp"

#include <fmt/format.h>

#include <retrace/host/output_file.hpp>

#include <retrace/host/output_name.hpp>
#include <retrace/host/run_program.hpp>
#include "lab/measure/results.hpp"
#include "lab/output/plain_text.hpp"
#include "trial_verbs.hpp"
#include "verbs.hpp"

namespace retrace::lab {
namespace {

std::filesystem::path take_file(std::vector<std::string>& words) {
  const auto file = cli::take_program(words);
  if (!file) throw UsageError("measure needs a BASIC file: retrace lab measure FILE.BAS [options]");
  if (cli::names_cpp(*file)) throw UsageError("for C++, use: retrace run " + file->string() + " --measure");
  return *file;
}

void open_output(std::optional<OutputFile>& file, std::string_view option,
                 const std::optional<std::string>& name, std::initializer_list<std::string_view> extensions,
                 const host::CommandLine& options, const language::Program& program) {
  if (!name) return;
  for (const language::SourceFile& source : program.files) {
    if (is_same_place(*name, source.name))
      throw UsageError(fmt::format("{} {}: this would replace the source {}", option, *name, source.name));
  }
  for (const auto& other : {options.screenshot, options.record, options.wav, options.trace,
                            options.record_input, options.replay}) {
    if (other && is_same_place(*name, *other))
      throw UsageError(fmt::format("{} {}: this would replace another output", option, *name));
  }
  require_extension(option, *name, extensions);
  file.emplace(*name);
}

}  // namespace

int measure(MeasureRequest request) {
  const std::filesystem::path file = take_file(request.words);
  const host::CommandLine usual{.name = file.filename().string(),
                                .run = {.limit = from_seconds(usual_trial_seconds), .scratch = true},
                                .quiet = true,
                                .measure = true};
  const auto parsed = host::parse_command_line(request.words, usual, {});
  if (const auto* status = std::get_if<host::ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<host::CommandLine>(parsed);
  const auto program = cli::load_or_complain(file, folders_of_drive(options.run));
  if (!program) return host::bad_usage;
  if (request.json && request.report && is_same_place(*request.json, *request.report))
    throw UsageError("--json and --report name the same file");
  std::optional<OutputFile> json, report;
  open_output(json, "--json", request.json, {".json"}, options, *program);
  open_output(report, "--report", request.report, {".html", ".htm"}, options, *program);

  std::optional<Measurement> run;
  const int status = host::run_program(options, runner::interpreted(*program),
                                       {.measured = [&](Measurement seen) { run = std::move(seen); }});
  if (!run) return status;
  if (run->ending == Stop::interrupted) throw Stop{Stop::interrupted};
  std::string text;
  cli::with_trials(options.run, "trying cures", [&](const Trials& trials) {
    trials.check_pace(*program, *run);
    const Prescription prescription(trials, *program, *run);
    std::vector<Verdict::Remark> remarks = prescription.remarks;
    if (prescription.repair) {
      remarks.push_back({"`retrace cure`, with the same options and -o SMOOTH.BAS, makes this edit:",
                         {},
                         diff_of(program->files[0].lines, prescription.repair->changes)});
    }
    const Verdict verdict(options.name, *run, remarks);
    text = verdict.text();
    if (json) json->write(json_of(*run, prescription));
    if (report) report->write(report_of(*program, *run, verdict, prescription.cures, trials));
  });
  print(text);
  if (json) json->commit();
  if (report) report->commit();
  return status;
}

}  // namespace retrace::lab
