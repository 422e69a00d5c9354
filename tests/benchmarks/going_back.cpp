// One step back after a virtual minute.
#include <benchmark/benchmark.h>

#include <retrace/language/load.hpp>

#include "debug/scripted_user.hpp"

namespace {

void step_back(benchmark::State& state, const char* sample) {
  using Clock = std::chrono::steady_clock;
  const auto loaded =
      retrace::language::load_file(std::filesystem::path(RETRACE_SOURCE_DIR "/samples") / sample);
  if (!loaded.program) return state.SkipWithError("the sample cannot be read");
  for ([[maybe_unused]] auto round : state) {
    test::ScriptedUser user(*loaded.program, {.scratch = true});
    retrace::runner::Debugger& debugger = user.debugger;
    Clock::time_point start;
    user.follow(
        {[&] {
           debugger.pass().observers().schedule(retrace::from_seconds(60), [&] { debugger.pause(); });
           debugger.resume();
         },
         [&] { start = Clock::now(), debugger.step_back(); },
         [&] { state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count()); }});
  }
}

}  // namespace

BENCHMARK_CAPTURE(step_back, balloon, "course/02-flicker.bas")
    ->UseManualTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(step_back, fish, "course/12-repair.bas")
    ->UseManualTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(step_back, planets, "experiment/planets.bas")
    ->UseManualTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
