// Extra runs that try something out on the user's program. They are silent, and use a scratch drive.
#pragma once

#include <retrace/lab/measure/measurement.hpp>
#include <retrace/runner/picture_sink.hpp>
#include <retrace/runner/run.hpp>

namespace retrace::lab {

class Trials {
 public:
  // `booted` may attach an observer to each trial. If the observer interrupts a trial, the call that started
  // it throws Stop.
  Trials(const language::Program& program, runner::Options options, qb::Process process,
         std::function<void(runner::Run&)> booted = {});

  // One run cannot tell whether things move by the clock. This finds out, where the measurement suspects it.
  void check_use_of_clock(Measurement& run) const;
  Measurement measure_with(Cures cures) const;
  // Gives the camera a few seconds of the program, from the time when its picture starts to move.
  void film(Cures cures, const Measurement& run, PictureSink& camera) const;

 private:
  runner::Options options_for(Cures cures, double seconds) const;
  // `watch` attaches its observers, and executes the run.
  void run_trial(const runner::Options& options, const std::function<void(runner::Run&)>& watch) const;

  const language::Program& program_;
  runner::Options options_;
  qb::Process process_;
  std::function<void(runner::Run&)> booted_;
};

}  // namespace retrace::lab
