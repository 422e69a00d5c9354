// The page as a run's window: it gets pictures and sound in real time, and gives input.
#pragma once

#include <retrace/runner/display.hpp>
#include <retrace/runner/run.hpp>

#include "job.hpp"

namespace retrace::web {

// Tells the page of warnings and errors.
class Reporter : public Host {
 public:
  void warned(const Message& message) override;
  void failed(const Message& report) override;
};

// Boots at the local time, unless the job names another.
runner::Options options_for_window(const language::Program& program);
// Executes the run, calls `ended`, and then keeps its screen until the page says "stop".
ExitStatus play(
    runner::Run& run, runner::Display& display, const std::function<void()>& ended = [] {});

}  // namespace retrace::web
