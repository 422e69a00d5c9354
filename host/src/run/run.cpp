#include <retrace/host/compiled_program.hpp>
#include <retrace/host/file_system.hpp>
#include <retrace/host/journal.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/run_program.hpp>
#include <retrace/host/terminal.hpp>
#include <retrace/lab/compare/transcript.hpp>
#include <retrace/lab/measure/flicker_cure.hpp>
#include <retrace/lab/measure/measurer.hpp>
#include <retrace/lab/measure/verdict.hpp>
#include <retrace/runtime.hpp>

#include <retrace/host/child.hpp>
#include "platform/stack.hpp"
#include "platform/stop_deadline.hpp"
#include "run/output_names.hpp"
#include "run/outputs.hpp"

namespace retrace::host {
namespace {

// After SYSTEM a window stays only for an error, or for long enough to read what became of the files.
void keep_window_open(runner::Run& run, Window& window, const std::string& changes) {
  constexpr Time time_to_read = from_seconds(4);
  const bool closes_by_itself = run.reason() == Stop::system && !run.has_failed();
  if (!run.has_finished() || (closes_by_itself && changes.empty())) return;
  window.show_end(changes);
  run.wait_for_key(closes_by_itself ? time_to_read : never);
}

ExitStatus run_here(const CommandLine& options, std::unique_ptr<runner::Program> program,
                    const qb::Process& process, Terminal& terminal,
                    const std::function<void(Measurement)>& measured) {
  const auto journal = undo::RunJournal::open(options.run.drive.value_or("."), options.name);
  runner::Run run(std::move(program), options.run, process, journal.get());
  Outputs outputs(options, run);
  terminal.watch(run.inputs(), run.observers());
  const auto cure = cure_flicker(run);
  std::optional<Measurer> measurer;
  if (options.measure) measurer.emplace(run.observers(), run.inspector(), run.options().cures);

  {
    const platform::StopDeadline deadline;
    run.execute();
  }
  if (run.reason() == Stop::out_of_keys && !options.replay)
    terminal.say("the program waits for input, and no keys are left; give it some with --keys");
  run.show_last_picture(outputs.display());
  outputs.finish();
  if (measurer) {
    Measurement measurement = measurer->result(run.reason());
    measured ? measured(std::move(measurement))
             : terminal.print_lines(Verdict(options.name, measurement).text());
  }
  const std::string changes = journal->finish();
  if (!changes.empty()) terminal.say(changes);
  if (outputs.window() != nullptr) keep_window_open(run, *outputs.window(), changes);
  run.attempt([&] { terminal.finish(); });
  return run.has_failed() ? run_time_error : success;
}

// The file holds a request from `retrace compare`, and gets the answer in its place.
void transcribe_here(const CommandLine& options, std::unique_ptr<runner::Program> program,
                     const qb::Process& process) {
  const lab::TranscriptRequest request = lab::request_from(platform::contents_of(*options.transcript));
  OutputFile answer(*options.transcript);
  answer.write(to_bytes(transcribe(lab::Trials(options.run, process), std::move(program), request)));
  answer.commit();
}

}  // namespace

void in_this_process(bool is_basic, const std::function<void(const qb::Process&)>& work) {
  platform::run_on_large_stack(std::size_t{is_basic ? 16U : 1U} << 30, [&](std::size_t bytes) {
    qb::Process process = qb::this_process();
    process.stack_bytes = bytes / 4 * 3;  // the rest is room for the call that finds the stack full
    work(process);
  });
}

ExitStatus run_program(const CommandLine& options, std::unique_ptr<runner::Program> program,
                       const std::function<void(Measurement)>& measured) {
  Terminal terminal(options.name, options.headless, options.run.limit);
  if (options.quiet) terminal.keep_quiet();
  if (options.warning) terminal.warned(*options.warning);
  try {
    const std::vector<std::filesystem::path> sources = program->sources();
    check_output_names(options, sources);
    ExitStatus status = success;
    in_this_process(!sources.empty(), [&](const qb::Process& process) {
      if (options.transcript) return transcribe_here(options, std::move(program), process);
      status = run_here(options, std::move(program), process, terminal, measured);
    });
    return status;
  } catch (const HostError& error) {
    terminal.say(error.what());
    return bad_usage;
  }
}

ExitStatus run_with_words(std::vector<std::string> words, const std::string& name,
                          std::unique_ptr<runner::Program> program, const qb::Defaults& defaults) {
  const auto parsed = parse_command_line(std::move(words), {.name = name}, defaults);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return *status;
  const platform::SignalGuard signals;
  return run_program(std::get<CommandLine>(parsed), std::move(program));
}

}  // namespace retrace::host

int qb::run(int argc, char** argv, void (*program)(), const Defaults& defaults) {
  using namespace retrace;
  const std::filesystem::path command = argc > 0 ? argv[0] : "program";
  // A program that was given away has only its sources' names, and is at home beside its executable.
  std::error_code ignored;
  const auto home = canonical(platform::find_program(command).value_or(""), ignored).parent_path();
  return host::run_with_words({argv + std::min(argc, 1), argv + argc},
                              defaults.title != nullptr ? defaults.title : command.filename().string(),
                              host::compiled(program, defaults, home), defaults);
}
