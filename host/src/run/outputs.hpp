// The window and the recordings that a command line asks for, attached to one run.
#pragma once

#include <optional>
#include <retrace/host/command_line.hpp>
#include <retrace/host/png.hpp>
#include <retrace/host/recorder.hpp>
#include <retrace/host/trace.hpp>
#include <retrace/host/wav.hpp>
#include <retrace/host/window.hpp>
#include <retrace/runner/run.hpp>

#include "run/replayed_past.hpp"

namespace retrace::host {

class Outputs {
 public:
  /// Opens every file now, so that a bad path fails before the program has run.
  Outputs(const CommandLine& options, runner::Run& run, Window::Debugging* debugging);

  /// Null if nothing will look at the pictures.
  const runner::Display* display() const { return display_ ? &*display_ : nullptr; }
  Window* window() { return window_.get(); }
  /// Completes every recording that it can. The run fails for each of the others.
  void finish();

 private:
  void open_display(const CommandLine& options, Window::Debugging* debugging);

  runner::Run& run_;
  std::optional<OutputFile> input_;
  std::optional<runner::Display> display_;
  std::optional<OutputFile> screenshot_;
  std::optional<FrameFolder> frames_;
  std::optional<Recorder> recorder_;
  std::optional<WavRecorder> wav_;
  std::optional<TraceRecorder> trace_;
  std::optional<ReplayedPast> past_;
  std::unique_ptr<Window> window_;
};

}  // namespace retrace::host
