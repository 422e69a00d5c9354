// Extra runs that try something out. They are silent, and use a scratch drive.
#pragma once

#include <retrace/lab/measure/measurement.hpp>
#include <retrace/runner/picture_sink.hpp>
#include <retrace/runner/run.hpp>

namespace retrace::lab {

// A trial lasts this long, unless --seconds or a replay says otherwise.
constexpr double usual_trial_seconds = 10;

class Trials {
 public:
  using RunStep = std::function<void(runner::Run&)>;
  using Pixels = std::vector<std::uint8_t>;

  // `booted` may attach an observer to each trial. If the observer interrupts a trial, the call that started
  // it throws Stop.
  Trials(runner::Options options, qb::Process process, RunStep booted = {});

  // The same trials, with one thing changed.
  Trials lasting(double seconds) const;
  Trials with(Cures cures) const;
  Trials with(Cpu cpu) const;
  Trials without_input() const;

  // `watch` attaches its observers, and executes the run.
  void run(std::unique_ptr<runner::Program> program, const RunStep& watch) const;
  // `watch` may attach more observers.
  Measurement measure(std::unique_ptr<runner::Program> program, const RunStep& watch = {}) const;
  // Every eighth frame from that time on.
  std::vector<Pixels> sample(const language::Program& program, Time from, const RunStep& prepare = {}) const;
  // One run cannot tell what a program does with the clock that it reads. This finds out.
  void check_pace(const language::Program& program, Measurement& measured) const;
  // Gives the camera a few seconds of the program, from the time when its picture starts to move.
  void film(const language::Program& program, const Measurement& measured, PictureSink& camera) const;

 private:
  Trials changed(const std::function<void(Setup&, Cures&)>& change) const;
  bool moves_by_clock(const language::Program& program, const Measurement& measured) const;

  runner::Options options_;
  qb::Process process_;
  RunStep booted_;
};

// The CPU on which a program is tried for racing.
Cpu faster_than(Cpu cpu);

// Makes the timer chip tick 1.6 times as fast.
void speed_up_clock(Machine& machine);

}  // namespace retrace::lab
