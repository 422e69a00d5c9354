// One run as a command line asks for it: with the terminal, a window, recordings and the journal for undo.
#pragma once

#include <functional>
#include <retrace/host/command_line.hpp>
#include <retrace/lab/measure/measurement.hpp>
#include <retrace/runner/program.hpp>

namespace retrace::host {

/// Does the work on a stack that is deep enough for any BASIC program, and passes it the description of this
/// process. Hand-written C++ may recurse without counting its depth, so it gets a smaller stack, and fails
/// before it has taken all memory.
void in_this_process(bool is_basic, const std::function<void(const qb::Process&)>& work);

/// It needs a platform::SignalGuard for Ctrl+C. If `measured` is given, it takes what --measure would print.
ExitStatus run_program(const CommandLine& options, std::unique_ptr<runner::Program> program,
                       const std::function<void(Measurement)>& measured = {});

/// The same for the words that follow the program's name.
ExitStatus run_with_words(std::vector<std::string> words, const std::string& name,
                          std::unique_ptr<runner::Program> program, const qb::Defaults& defaults);

}  // namespace retrace::host
