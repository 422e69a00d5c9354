// What the script has asked for: `Job` in ../src/engine/page.ts.
#pragma once

#include <retrace/language/load.hpp>
#include <retrace/runner/options.hpp>

namespace retrace::web {

enum ExitStatus : std::uint8_t { success = 0, run_time_error = 1, bad_usage = 2 };

// The player and the playground each have their own, so that the player can be smaller.
ExitStatus obey(std::string_view verb, const std::string& file);

// Tells the page how the job has ended.
ExitStatus do_job(const std::function<ExitStatus()>& job);

void report(const language::Diagnostic& diagnostic);
// Reports what is wrong with the file.
language::Loaded load(const std::string& file);

// Replaces a zip or a floppy image with its files. It throws the cause if it cannot.
ExitStatus unpack(const std::string& file);

std::string contents_of(const std::string& file);

// Empty if the job does not have it.
std::string text_option(const char* name);
double number_option(const char* name, double otherwise);
// Throws a HostError if one is bad.
runner::Options options_for_job(runner::SetupNames names = {});

}  // namespace retrace::web
