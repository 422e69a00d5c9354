#include <stdexcept>

#include "core/state.hpp"
#include "devices/clock.hpp"

namespace qb {
namespace detail {

constinit thread_local State* current_state = nullptr;

void fail_without_runtime() {
  throw std::logic_error("a BASIC statement ran outside qb::run, with no qb::Runtime");
}

State::State(const std::filesystem::path& drive, const Surroundings& surroundings,
             const Process& given_process)
    : process(given_process),
      cures(surroundings.cures),
      dos(drive,
          {.environment = surroundings.environment,
           .mounts = surroundings.mounts,
           .own_folder = surroundings.own_folder,
           .scratch = surroundings.scratch,
           .keeps_protection = surroundings.keeps_protection,
           .journal = surroundings.journal,
           .file_opened = surroundings.file_opened,
           .storage = surroundings.storage,
           .starts_in_own_folder = surroundings.starts_in_own_folder},
          as_dos_program) {}

bool State::AsDosProgram::handles_errors() const { return errors_are_trapped(); }

bool State::AsDosProgram::has_open(const std::filesystem::path& file) const {
  return state().channels.has_open(file);
}

void State::AsDosProgram::flush_files() const { state().channels.flush_for_dos(); }

const Process& process() { return state().process; }

}  // namespace detail

BareRuntime::BareRuntime(retrace::Machine& machine, const std::filesystem::path& drive,
                         const Surroundings& surroundings, const Process& process)
    : active_(machine), state_(std::make_unique<detail::State>(drive, surroundings, process)) {}

BareRuntime::~BareRuntime() = default;

const retrace::Cures& BareRuntime::cures() const { return state_->cures; }

int BareRuntime::active_page() const { return state_->screen.active_page(); }

double BareRuntime::timer_seconds() const { return detail::timer_seconds(); }

void BareRuntime::substitute(Substitutes substitutes) { state_->substitutes = std::move(substitutes); }

void BareRuntime::shut_down() {
  state_->traps.reset();
  detail::machine().unhook_interrupts();
  state_->channels.close_all();
}

void BareRuntime::finish_music() { state_->notes.wait_for_silence(); }

}  // namespace qb
