// `retrace lab`: experiments on the timer and the screen, and on the user's own program.
#pragma once

#include <filesystem>
#include <functional>
#include <retrace/basic/run.hpp>

namespace retrace::lab {

// Runs a program, and gives the exit status.
using Runner = std::function<int(const std::function<void()>& program, const qb::Defaults& defaults)>;
// Hands a fresh copy of a program to the Runner, each time that it is called.
using Subject = std::function<int(const Runner&)>;
// Gives an empty Subject for a file with errors, having told of them.
using Loader = std::function<Subject(const std::filesystem::path&)>;

// argv[0] is the verb. Gives the exit status.
int command(int argc, const char* const* argv, const Loader& load);

}  // namespace retrace::lab
