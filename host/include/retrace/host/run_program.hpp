// One run as a command line asks for it: with the terminal, a window, recordings and the journal for undo.
#pragma once

#include <functional>
#include <retrace/host/command_line.hpp>
#include <retrace/lab/measure/measurement.hpp>
#include <retrace/runner/debug/debugger.hpp>

namespace retrace::host {

/// Does the work on a stack that is deep enough for any BASIC program, and passes it the description of this
/// process. Hand-written C++ may recurse without counting its depth, so it gets a smaller stack, and fails
/// before it has taken all memory.
void in_this_process(bool is_basic, const std::function<void(const qb::Process&)>& work);

/// Each may be left empty.
struct RunHooks {
  std::function<void(Measurement)> measured{};  // takes what --measure would print
  /// For an editor that debugs the program in its window, which then starts paused. It is called often.
  std::function<void(runner::Debugger&)> take_orders{};
  Host* observer = nullptr;
};

/// It needs a platform::SignalGuard for Ctrl+C.
ExitStatus run_program(const CommandLine& options, std::unique_ptr<runner::Program> program,
                       const RunHooks& hooks = {});

}  // namespace retrace::host
