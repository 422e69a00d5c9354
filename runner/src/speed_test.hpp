// Old programs time a loop and divide by the result, as in 50 / (TIMER - start). On a PC that is too fast for
// them, the clock has not ticked by then, or the count no longer fits an INTEGER.
#pragma once

#include <retrace/language/program.hpp>
#include <retrace/runner/options.hpp>

namespace retrace::runner {

bool may_be_speed_test(const qb::Error& error, const language::Program& program);

struct FailedRun {
  const language::Program& program;
  Place place;
  Time time;
  Cpu cpu;
  const std::vector<TimedInput>& input;  // empty unless it was recorded
};

// Runs the program again on ever slower CPUs, and adds to the report the first that gets past the line.
void advise_slower_cpu(Message& report, const FailedRun& failed, Options options, const qb::Process& process);

}  // namespace retrace::runner
