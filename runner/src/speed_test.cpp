#include "speed_test.hpp"

#include <retrace/runner/run.hpp>

namespace retrace::runner {
namespace {

// A speed test comes early, and a later failure would make the trials slow.
constexpr Time latest_speed_test = from_seconds(120);

bool reads_clock(const language::Statement& statement) {
  return any_part(statement, [](const language::Expr& part) {
    using Id = language::Builtin::Id;
    return part.builtin != nullptr &&
           (part.builtin->id == Id::timer || part.builtin->id == Id::time || part.builtin->id == Id::peek);
  });
}

// The run goes on for as many cycles as the failed one had, and a little longer.
bool gets_past(const FailedRun& failed, Cpu cpu, Options options, const qb::Process& process) {
  options.setup.cpu = cpu;
  options.limit = failed.time * (failed.cpu.cycles / cpu.cycles + 1) + from_seconds(2);
  if (options.keys.empty()) {
    Recording recording{options.setup, options.cures, options.environment, true};
    for (const TimedInput& each : failed.input) {
      if (!std::holds_alternative<input::Speed>(each.input)) recording.input.push_back(each);
    }
    recording.end = options.limit;
    recording.ending = Recording::Ending::stopped;
    options.replay = std::make_shared<Recording>(std::move(recording));
  }
  bool has_reached_line = false;
  const auto note = [&](const language::Statement& statement, int /*depth*/) {
    has_reached_line |= Place(statement.at.line, statement.at.file) == failed.place;
  };
  Run trial(interpreted(failed.program, {}, {.before = note}), options, process);
  trial.execute();
  return has_reached_line && !trial.has_failed();
}

}  // namespace

bool may_be_speed_test(const qb::Error& error, const language::Program& program) {
  if (error.number() != qb::error::overflow && error.number() != qb::error::division_by_zero) return false;
  bool has_clock = false;
  for_each_body(program, [&](const language::Body& body, const language::Procedure* /*owner*/) {
    for (const language::Statement& statement : body.statements) {
      const bool only_seeds =
          statement.builtin != nullptr && statement.builtin->id == language::Builtin::Id::randomize;
      has_clock |= !only_seeds && reads_clock(statement);
    }
  });
  return has_clock;
}

void advise_slower_cpu(Message& report, const FailedRun& failed, Options options,
                       const qb::Process& process) {
  if (failed.time > latest_speed_test || report.advice) return;
  options.scratch = true;
  options.storage = nullptr;
  options.tries_slower_cpus = false;
  for (const Cpu cpu : Cpu::slower_than(failed.cpu)) {
    if (!gets_past(failed, cpu, options, process)) continue;
    report.text +=
        "\nThe PC may be too fast for this program. It was tried again, and gets past this line with ";
    report.advice = {Advice::cpu, cpu.name()};
    return;
  }
}

}  // namespace retrace::runner
