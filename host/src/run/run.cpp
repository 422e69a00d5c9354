#include <fmt/format.h>

#include <retrace/dos/host_entry.hpp>
#include <retrace/host/archives.hpp>
#include <retrace/host/child.hpp>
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

#include "platform/stop_deadline.hpp"
#include "platform/system.hpp"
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

// A run from boot to its last picture, or one pass of a debugger's.
class Showing {
 public:
  Showing(const CommandLine& options, Terminal& terminal, const RunHooks& hooks)
      : options_(options), terminal_(terminal), hooks_(hooks) {}

  ExitStatus run(std::unique_ptr<runner::Program> program, const qb::Process& process) {
    if (program->checked() != nullptr && !options_.headless) return debug(*program->checked(), process);
    runner::Options options = options_.run;
    options.records_input |= !options_.headless;  // for the X-ray's look back
    runner::Run run(std::move(program), options, process, journal_.get());
    return show(run, nullptr);
  }

 private:
  std::unique_ptr<undo::RunJournal> open_journal() const {
    return undo::RunJournal::open(options_.run.drive.value_or("."), options_.name);
  }

  // Each pass has a journal of its own. The next may replace a file that the user has edited during a pause,
  // and this one has kept only what was there before the run.
  std::string finish_journal(Window::Debugging* debugging) {
    std::string changes = journal_->finish();
    if (!changes.empty()) terminal_.say(changes);
    if (debugging != nullptr) debugging->debugger.use_journal((journal_ = open_journal()).get());
    return changes;
  }

  ExitStatus debug(const language::Program& program, const qb::Process& process) {
    runner::Debugger debugger(program, options_.run, process);
    debugger.use_journal(journal_.get());
    if (options_.xray) debugger.engage();
    if (options_.measure || options_.screenshot || options_.frames || options_.record || options_.wav ||
        options_.trace || options_.record_input)
      debugger.forbid_going_back("It cannot go back while an option measures or records the run");
    Window::Debugging debugging{debugger};
    if (hooks_.take_orders) {
      debugger.start_paused();
      debugging.take_orders = [&] { hooks_.take_orders(debugger); };
    }
    ExitStatus status = success;
    debugger.run([&](runner::Run& pass) { status = show(pass, &debugging); });
    return status;
  }

  ExitStatus show(runner::Run& run, Window::Debugging* debugging) {
    Outputs outputs(options_, run, debugging);
    terminal_.watch(run.inputs(), run.observers());
    if (hooks_.observer != nullptr) run.observers().attach(*hooks_.observer);
    const auto cure = cure_flicker(run);
    std::optional<Measurer> measurer;
    if (options_.measure) measurer.emplace(run.observers(), run.inspector(), run.options().cures);

    {
      const platform::StopDeadline deadline;
      debugging != nullptr ? debugging->debugger.execute() : run.execute();
    }
    if (debugging != nullptr && debugging->debugger.is_turning_back()) {
      finish_journal(debugging);
      return success;
    }
    if (run.reason() == Stop::out_of_keys && !options_.replay)
      terminal_.say("the program waits for input, and no keys are left; give it some with --keys");
    run.show_last_picture(outputs.display());
    outputs.finish();
    if (measurer) {
      Measurement measurement = measurer->result(run.reason());
      hooks_.measured ? hooks_.measured(std::move(measurement))
                      : terminal_.print_lines(Verdict(options_.name, measurement).text());
    }
    const std::string changes = finish_journal(debugging);
    if (outputs.window() != nullptr) keep_window_open(run, *outputs.window(), changes);
    run.attempt([&] { terminal_.finish(); });
    return run.has_failed() ? run_time_error : success;
  }

  const CommandLine& options_;
  Terminal& terminal_;
  const RunHooks& hooks_;
  std::unique_ptr<undo::RunJournal> journal_ = open_journal();
};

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
                       const RunHooks& hooks) {
  Terminal terminal(options.name, options.headless, options.run.limit);
  if (options.quiet) terminal.keep_quiet();
  if (options.warning) terminal.warned(*options.warning);
  try {
    const std::vector<std::filesystem::path> sources = program->sources();
    check_output_names(options, sources);
    ExitStatus status = success;
    in_this_process(!sources.empty(), [&](const qb::Process& process) {
      if (options.transcript) return transcribe_here(options, std::move(program), process);
      status = Showing(options, terminal, hooks).run(std::move(program), process);
    });
    return status;
  } catch (const HostError& error) {
    terminal.say(error.what());
    if (hooks.observer != nullptr) hooks.observer->failed(error.what());
    return bad_usage;
  }
}

}  // namespace retrace::host

int qb::run(int argc, char** argv, void (*program)(), const Defaults& defaults) {
  using namespace retrace;
  platform::prepare_console();
  const std::filesystem::path command = argc > 0 ? argv[0] : "program", executable = platform::own_file();
  auto parsed = host::parse_command_line(
      {argv + std::min(argc, 1), argv + argc},
      {.name = defaults.title != nullptr ? defaults.title : command.filename().string()}, defaults);
  if (const auto* status = std::get_if<host::ExitStatus>(&parsed)) return *status;
  auto& options = std::get<host::CommandLine>(parsed);
  try {
    if (!options.run.drive && host::has_packed_files(executable))
      options.run.drive = host::drive_of_archive(executable);
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "{}: {}\n", options.name, error.what());
    return host::bad_usage;
  }
  const platform::SignalGuard signals;
  // A program that was given away has only its sources' names, and is at home beside its executable.
  const auto home =
      dos::real_path(platform::find_program(command.string()).value_or("")).value_or("").parent_path();
  return host::run_program(options, host::compiled(program, defaults, home));
}
