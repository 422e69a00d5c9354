#include "lab/measure/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/host/output_file.hpp>

#include <retrace/host/output_name.hpp>
#include <retrace/host/run_program.hpp>
#include <retrace/host/terminal.hpp>
#include "lab/measure/results.hpp"
#include "lab/output/plain_text.hpp"
#include "verbs.hpp"

namespace retrace::lab {
namespace {

// Takes the program's file out of the words. It is the first word, or the first *.bas if options come first.
std::filesystem::path take_file(std::vector<std::string>& words) {
  auto word = words.begin();
  if (word != words.end() && word->starts_with('-'))
    word = std::ranges::find(words, ".bas", [](const std::string& name) { return extension_of(name); });
  if (word == words.end())
    throw UsageError("measure needs a BASIC file: retrace lab measure FILE.BAS [options]");
  std::filesystem::path file = *word;
  words.erase(word);
  if (extension_of(file) == ".cpp")
    throw UsageError("for C++, use: retrace run " + file.string() + " --measure");
  return file;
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
  const auto program = cli::load_or_complain(file);
  if (!program) return host::bad_usage;
  const host::CommandLine usual{.name = file.filename().string(),
                                .run = {.limit = from_seconds(10), .scratch = true},
                                .quiet = true,
                                .measure = true};
  const auto parsed = host::parse_command_line(request.words, usual, cli::defaults_of(*program));
  if (const auto* status = std::get_if<host::ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<host::CommandLine>(parsed);
  if (request.json && request.report && is_same_place(*request.json, *request.report))
    throw UsageError("--json and --report name the same file");
  std::optional<OutputFile> json, report;
  open_output(json, "--json", request.json, {".json"}, options, *program);
  open_output(report, "--report", request.report, {".html", ".htm"}, options, *program);

  std::optional<Measurement> run;
  const int status = host::run_program(options, runner::interpreted(*program),
                                       [&](Measurement seen) { run = std::move(seen); });
  if (!run) return status;
  if (run->ending == Stop::interrupted) throw Stop{Stop::interrupted};
  host::in_this_process(true, [&](const qb::Process& process) {
    Terminal terminal(options.name, true, never);  // it only hears Ctrl+C
    terminal.keep_silent();
    const Trials trials(*program, options.run, process,
                        [&](runner::Run& trial) { terminal.watch(trial.inputs(), trial.observers()); });
    trials.check_use_of_clock(*run);
    const Verdict verdict(options.name, *run);
    print(verdict.text());
    if (json) json->write(json_of(*run, verdict));
    if (report) report->write(report_of(*run, verdict, trials));
  });
  if (json) json->commit();
  if (report) report->commit();
  return status;
}

}  // namespace retrace::lab
