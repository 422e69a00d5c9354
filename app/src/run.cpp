#include <retrace/app/run.hpp>
#include <retrace/basic/error.hpp>
#include <retrace/host/platform.hpp>
#include <retrace/host/terminal.hpp>

#include "core/runtime.hpp"
#include "error_report.hpp"
#include "files/channels.hpp"
#include "hosts.hpp"
#include "measure/flicker_cure.hpp"
#include "measure/measurer.hpp"
#include "measure/verdict.hpp"
#include "output_names.hpp"
#include "platform/stack.hpp"
#include "platform/stop_deadline.hpp"
#include "run_program.hpp"
#include "sound/note_queue.hpp"
#include "succession.hpp"
#include "undo/journal.hpp"

namespace qb {
namespace {

using namespace detail;
using retrace::Stop;
using retrace::undo::RunJournal;

// One run, from boot to exit status.
class Run {
 public:
  Run(const Options& options, retrace::Terminal& terminal, std::size_t stack_bytes,
      const Onlookers& onlookers)
      : options_(options),
        onlookers_(onlookers),
        terminal_(terminal),
        machine_(options.setup),
        programs_(options),
        hosts_(options, machine_, programs_),
        journal_(RunJournal::open(options.drive.value_or("."), options.name)),
        runtime_(machine_, options.drive.value_or("."), surroundings(stack_bytes)) {
    machine_.attach(terminal_);
    machine_.stop_at(options.limit);
    if (options.setup.cures.flicker) machine_.attach(flicker_cure_.emplace(machine_));
    if (options.measure) measurer_.emplace(machine_, programs_);
    if (onlookers.booted) onlookers.booted(machine_);
  }

  ExitStatus execute(const std::function<void()>& program) {
    guarded([&] {
      const retrace::platform::StopDeadline deadline;
      programs_.run(program);
    });
    programs_.stopping();
    machine_.set_statement_hook(nullptr);
    machine_.unhook_interrupts();
    guarded(close_all_files);
    if (reason_ == Stop::out_of_keys) {
      terminal_.say("the program waits for input, and no keys are left; give it some with --keys");
    }
    if (reason_ == Stop::ended || reason_ == Stop::system)
      guarded([] { state<NoteQueue>().wait_for_silence(); });
    show_last_picture();
    for (const std::string& complaint : hosts_.finish_recordings()) fail(complaint);
    if (measurer_) guarded([this] { tell_measurement(); });
    const std::string changes = journal_ ? journal_->finish() : "";
    if (!changes.empty()) terminal_.say(changes);
    if (hosts_.window() != nullptr && !host_failed_) guarded([&] { keep_window_open(changes); });
    if (onlookers_.ended) onlookers_.ended(programs_.files());
    guarded([this] { terminal_.finish(); });
    return status_;
  }

 private:
  Surroundings surroundings(std::size_t stack_bytes) const {
    Surroundings surroundings = this_process();
    surroundings.environment = options_.environment;
    surroundings.stack_bytes = stack_bytes / 4 * 3;  // the rest is for the frame that finds it full
    surroundings.scratch = options_.scratch;
    surroundings.mounts = options_.mounts;
    if (!options_.drive) surroundings.own_files = options_.sources;
    surroundings.journal = journal_.get();
    surroundings.file_opened = onlookers_.file_opened;
    return surroundings;
  }

  // The first Stop other than END gives the reason, and each step starts with a clock that moves.
  template <class Step>
  void guarded(Step step) {
    machine_.resume();
    try {
      step();
    } catch (const Stop& stop) {
      if (reason_ == Stop::ended) reason_ = stop.reason;
    } catch (const Error& error) {
      retrace::detail::meter.place = error.place();  // for the X-ray
      fail(describe(error, programs_.files()));
    } catch (const retrace::HostError& error) {
      fail(error.what());
      host_failed_ = true;
      reason_ = Stop::closed;
    }
  }

  // What a program drew last reaches the monitor only a frame or two later.
  void show_last_picture() {
    const bool cut_short =
        reason_ == Stop::time_limit || reason_ == Stop::closed || reason_ == Stop::interrupted;
    if (!(hosts_.watching() || measurer_) || host_failed_) return;
    if (!cut_short) guarded([this] { machine_.settle_picture(); });
    while (hosts_.watching() && !hosts_.has_picture() && !host_failed_)
      guarded([this] { machine_.settle_picture(); });
  }

  // After SYSTEM a window stays only for an error, or for long enough to read what became of the files.
  void keep_window_open(const std::string& changes) {
    constexpr retrace::Time time_to_read = retrace::from_seconds(4);
    if (reason_ != Stop::ended && reason_ != Stop::system) return;
    if (reason_ == Stop::system && status_ == success) {
      if (changes.empty()) return;
      machine_.stop_at(machine_.now() + time_to_read);
    }
    if (!changes.empty()) hosts_.window()->show_last_notice(changes);
    hosts_.window()->wait_for_last_key(machine_);
  }

  void tell_measurement() {
    retrace::Measurement measurement = measurer_->result(reason_);
    if (onlookers_.measured) return onlookers_.measured(std::move(measurement));
    terminal_.print_lines(retrace::Verdict(options_.name, measurement).text());
  }

  void fail(const retrace::Message& message) {
    terminal_.say(message.str());
    if (onlookers_.failed) onlookers_.failed(message);
    if (hosts_.window() != nullptr && status_ == success) hosts_.window()->show_error(message);
    status_ = run_time_error;
  }

  const Options& options_;
  const Onlookers& onlookers_;
  retrace::Terminal& terminal_;
  retrace::Machine machine_;
  Succession programs_;
  Hosts hosts_;
  std::optional<retrace::FlickerCure> flicker_cure_;
  std::optional<retrace::Measurer> measurer_;
  std::unique_ptr<RunJournal> journal_;
  Runtime runtime_;
  Stop::Reason reason_ = Stop::ended;
  ExitStatus status_ = success;
  bool host_failed_ = false;
};

}  // namespace

ExitStatus detail::run_program(const Options& options, const std::function<void()>& program,
                               const Onlookers& onlookers) {
  retrace::Terminal terminal(options.name, options.headless, options.limit);
  if (options.quiet) terminal.keep_quiet();
  if (options.warning) terminal.warned(*options.warning);
  try {
    check_output_names(options);
    // Ports count their depth. Other C++ may not, and must fail before it has taken all memory.
    const std::size_t stack =
        (options.sources.empty() || sizeof(void*) < 8 ? 1 : 16) * (std::size_t{1} << 30);
    ExitStatus status = success;
    retrace::platform::run_on_large_stack(stack, [&](std::size_t bytes) {
      status = Run(options, terminal, bytes, onlookers).execute(program);
    });
    return status;
  } catch (const retrace::HostError& error) {
    terminal.say(error.what());
    return bad_usage;
  }
}

}  // namespace qb

int retrace::app::run(int argc, char** argv, const std::function<void()>& program,
                      const qb::Defaults& defaults) {
  const auto parsed = qb::detail::parse_command_line(argc, argv, defaults);
  if (const auto* status = std::get_if<qb::detail::ExitStatus>(&parsed)) return *status;
  const platform::SignalGuard signals;
  return run_program(std::get<qb::detail::Options>(parsed), program);
}

int qb::run(int argc, char** argv, void (*program)(), const Defaults& defaults) {
  return retrace::app::run(argc, argv, program, defaults);
}
