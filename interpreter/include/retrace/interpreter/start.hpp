// A checked program as qb::run wants it, for the command and the page.
#pragma once

#include <functional>
#include <retrace/basic/run.hpp>
#include <retrace/language/program.hpp>

namespace retrace::interpreter {

using Runner = std::function<int(const std::function<void()>& program, const qb::Defaults& defaults)>;

/// Gives the runner a fresh copy of the program, and returns what it returns.
int hand_to(const Runner& runner, const language::Program& program);

/// Runs it with a command line, whose first word is its name. Gives the exit status.
int start(const language::Program& program, std::vector<std::string> words);

}  // namespace retrace::interpreter
