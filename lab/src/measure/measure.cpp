#include "measure/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/host/output_file.hpp>

#include "measure/results.hpp"
#include "output/plain_text.hpp"
#include "record/output_name.hpp"

namespace retrace::lab {
namespace {

// The first word, or after options the first *.bas.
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
                 const Options& options) {
  if (!name) return;
  for (const std::filesystem::path& source : options.sources) {
    if (is_same_place(*name, source))
      throw UsageError(
          fmt::format("{} {}: this would replace the source {}", option, *name, source.string()));
  }
  for (const auto& other : {options.screenshot, options.record, options.wav, options.trace}) {
    if (other && is_same_place(*name, *other))
      throw UsageError(fmt::format("{} {}: this would replace another output", option, *name));
  }
  require_extension(option, *name, extensions);
  file.emplace(*name);
}

}  // namespace

int measure(MeasureRequest request, const Loader& load) {
  const std::filesystem::path file = take_file(request.words);
  const Subject subject = load(file);
  if (!subject) return qb::detail::bad_usage;
  const auto parsed = Trials::parse_options(subject, file.filename().string(), request.words);
  if (const auto* status = std::get_if<qb::detail::ExitStatus>(&parsed)) return *status;
  const auto& options = std::get<Options>(parsed);

  if (request.json && request.report && is_same_place(*request.json, *request.report))
    throw UsageError("--json and --report name the same file");
  std::optional<OutputFile> json, report;
  open_output(json, "--json", request.json, {".json"}, options);
  open_output(report, "--report", request.report, {".html", ".htm"}, options);

  Trials trials(subject, options);
  if (const std::optional<Measurement> run = trials.measure()) {
    const Verdict verdict(options.name, *run);
    print(verdict.text());
    if (json) json->write(json_of(*run, verdict));
    if (report) report->write(report_of(*run, verdict, trials));
    if (json) json->commit();
    if (report) report->commit();
  }
  return trials.exit_status();
}

}  // namespace retrace::lab
