#include <retrace/runner/display.hpp>
#include <retrace/runner/host_error.hpp>
#include <retrace/runner/run.hpp>

#include "error_report.hpp"
#include "input_log.hpp"
#include "program_chain.hpp"
#include "speed_test.hpp"

namespace retrace::runner {
namespace {

Options completed(Options options, const Program& program) {
  if (options.setup.fits_vga_on_demand && program.checked() != nullptr)
    choose_adapter(options.setup, program.checked()->adapter);
  if (!options.replay) return options;
  options.setup = options.replay->setup;
  options.cures = options.replay->cures;
  options.environment = options.replay->environment;
  options.keys.clear();
  options.scratch = true;
  return options;
}

}  // namespace

Run::Run(std::unique_ptr<Program> program, const Options& options, const qb::Process& process,
         qb::Journal* journal)
    : options_(completed(options, *program)),
      process_(process),
      machine_(options_.setup),
      keys_(options_.keys, machine_.inputs()),
      log_(std::make_unique<InputLog>(machine_, options_)),
      programs_(std::make_unique<ProgramChain>(std::move(program))),
      runtime_(machine_, options_.drive.value_or("."), surroundings(journal), process) {
  machine_.attach(keys_);
  machine_.stop_at(options_.limit);
}

Run::~Run() = default;

qb::Surroundings Run::surroundings(qb::Journal* journal) const {
  const std::vector<std::filesystem::path> sources = programs_->first().sources();
  const bool has_own_folder = !sources.empty() && (!options_.drive || options_.starts_in_own_folder);
  return {.environment = options_.environment,
          .mounts = options_.mounts,
          .own_folder = has_own_folder ? sources[0].parent_path() / "." : "",
          .scratch = options_.scratch,
          .keeps_protection = options_.replay && !options_.replay->scratch,
          .journal = journal,
          .file_opened = [this](const dos::OpenedFile& opened) { log_->note_opened(opened); },
          .cures = options_.cures,
          .storage = options_.storage,
          .starts_in_own_folder = options_.starts_in_own_folder};
}

Inspector& Run::inspector() { return *programs_; }

const Recording& Run::recording() const { return log_->recording(); }

const std::set<std::filesystem::path>& Run::opened_files() const { return log_->opened_files(); }

const std::set<std::filesystem::path>& Run::started_sources() const { return programs_->later_sources(); }

void Run::execute() {
  attempt([this] {
    log_->begin(programs_->first());
    programs_->run();
  });
  programs_->stopping();
  // While music plays out, the user can still pause or stop it.
  const bool plays_out = has_finished();
  if (!plays_out) log_->end(reason_);
  attempt([this] { runtime_.shut_down(); });
  if (has_finished()) attempt([this] { runtime_.finish_music(); });
  if (plays_out) log_->end(reason_);
}

void Run::show_last_picture(const Display* display) {
  const auto settle = [this] { machine_.settle_picture(options_.cures.flicker); };
  if (has_finished() || reason_ == Stop::out_of_keys) attempt(settle);
  while (display != nullptr && display->changes() == 0 && !observer_failed_) attempt(settle);
}

void Run::wait_for_key(Time longest) {
  attempt([&] {
    Keyboard& keyboard = machine_.keyboard();
    if (longest != never) machine_.stop_at(machine_.now() + longest);
    while (keyboard.take()) continue;
    keyboard.stop_repeating();
    while (!keyboard.peek()) machine_.wait_for_event();
  });
}

void Run::idle() {
  attempt([this] {
    for (;;) machine_.wait_for_event();
  });
}

void Run::attempt(const std::function<void()>& step) {
  machine_.resume();
  try {
    step();
  } catch (const Stop& stop) {
    if (reason_ == Stop::ended) reason_ = stop.reason;
  } catch (const qb::Error& error) {
    detail::meter.place = error.place();  // for the X-ray
    Message report = describe(error, *programs_);
    const language::Program* const program = programs_->first().checked();
    if (program != nullptr && options_.tries_slower_cpus && may_be_speed_test(error, *program))
      advise_slower_cpu(report,
                        {*program, error.place(), machine_.now(), machine_.cpu(), log_->recording().input},
                        options_, process_);
    fail(report);
  } catch (const HostError& error) {
    fail(error.what());
    observer_failed_ = true;
    reason_ = Stop::closed;
  }
}

void Run::fail(const Message& message) {
  has_failed_ = true;
  observers().fail(message);
}

}  // namespace retrace::runner
