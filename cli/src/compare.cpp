#include <fmt/format.h>

#include <retrace/host/child.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/output_name.hpp>
#include <retrace/host/png.hpp>
#include <retrace/lab/compare/findings.hpp>

#include <retrace/host/temporary_folder.hpp>
#include "progress.hpp"
#include "toolchain.hpp"
#include "trial_verbs.hpp"
#include "verbs.hpp"

namespace retrace::cli {
namespace {

namespace fs = std::filesystem;

// One of the two programs, ready to run.
class Contender {
 public:
  Contender(fs::path file, const runner::Options& options) : file_(std::move(file)) {
    if (!names_cpp(file_)) {
      program_ = load_or_complain(file_, folders_of_drive(options));
      return;
    }
    const CppCode code = cpp_code_of({file_});
    const Toolchain toolchain(Aim::quick_start);
    executable_ = toolchain.build(code, toolchain.preprocess(code));
  }

  bool has_errors() const { return !program_ && executable_.empty(); }
  bool wants_vga() const { return program_ && program_->adapter == "vga"; }

  // C++ gets the user's options as they were typed.
  lab::Subject subject(const lab::Trials& trials, const std::vector<std::string>& options) const {
    return [this, &trials, options](const lab::TranscriptRequest& request) {
      return program_ ? transcribe(trials, runner::interpreted(*program_), request)
                      : ask_executable(request, options);
    };
  }

 private:
  lab::Transcript ask_executable(const lab::TranscriptRequest& request,
                                 const std::vector<std::string>& options) const {
    const TemporaryFolder folder;
    const fs::path file = folder.path / "transcript";
    const std::string question = to_bytes(request);
    save(file, question);
    std::vector<std::string> command{executable_.string(), "--quiet", "--transcript", file.string()};
    command.insert(command.end(), options.begin(), options.end());
    const platform::Outcome outcome = platform::run_child(command, folder.path, [] {});
    if (platform::interrupted()) throw Stop{Stop::interrupted};
    const std::string answer = platform::contents_of(file);
    if (!outcome.succeeded || answer == question)
      throw Failure(
          fmt::format("{} did not run to its end under qb::run. {}", file_.string(), outcome.output));
    return lab::transcript_from(answer);
  }

  fs::path file_;
  std::unique_ptr<const language::Program> program_;
  fs::path executable_;
};

fs::path unused_picture_name() {
  fs::path name = "difference.png";
  for (int number = 2; fs::exists(fs::symlink_status(name)); ++number)
    name = fmt::format("difference-{}.png", number);
  return name;
}

}  // namespace

int compare(std::vector<std::string> words, fs::path output) {
  const auto first_file = take_program(words), second_file = take_program(words);
  if (!second_file)
    throw Failure("compare needs two programs, BASIC or C++: retrace compare A.BAS B.cpp [options]");
  if (!output.empty() && extension_of(output) != ".png")
    throw Failure(fmt::format("-o {}: the name must end in .png", output.string()));
  require_extension("-o", output, {".png"});
  const auto parsed = parse_trial_options("compare", words);
  if (const auto* status = std::get_if<host::ExitStatus>(&parsed)) return *status;
  runner::Options options = std::get<host::CommandLine>(parsed).run;
  const Contender first(*first_file, options), second(*second_file, options);
  if (first.has_errors() || second.has_errors()) return bad_usage;
  if (options.setup.fits_vga_on_demand && (first.wants_vga() || second.wants_vga()))
    runner::choose_adapter(options.setup, "vga");
  if (!options.replay)
    words.insert(words.begin(), {"--seconds", fmt::format("{}", lab::usual_trial_seconds)});

  std::optional<lab::ComparisonFindings> findings;
  const platform::SignalGuard signals;
  with_trials(options, "comparing", [&](const lab::Trials& trials) {
    findings.emplace(std::array{first_file->string(), second_file->string()}, first.subject(trials, words),
                     second.subject(trials, words));
  });
  fmt::print("{}", findings->text);
  if (findings->picture) {
    if (output.empty()) output = unused_picture_name();
    save_undoably("retrace compare", output, encode_png(*findings->picture));
    fmt::print("Wrote {}: both pictures, and below them the pixels that differ.\n", output.string());
  }
  return findings->are_same ? 0 : pictures_differ;
}

}  // namespace retrace::cli
