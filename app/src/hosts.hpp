// The hosts that the options ask for, attached to one Machine.
#pragma once

#include <optional>
#include <retrace/host/display.hpp>
#include <retrace/host/inspector.hpp>
#include <retrace/host/key_script.hpp>
#include <retrace/host/png.hpp>
#include <retrace/host/recorder.hpp>
#include <retrace/host/trace.hpp>
#include <retrace/host/wav.hpp>
#include <retrace/host/window.hpp>

#include "command_line.hpp"

namespace qb::detail {

class Hosts {
 public:
  /// Opens every file now, so that a bad path fails before the program has run.
  Hosts(const Options& options, retrace::Machine& machine, retrace::Inspector& inspector);

  /// Whether anything will look at the last picture.
  bool watching() const { return display_.has_value(); }
  bool has_picture();
  /// Completes every recording that it can, and gives the complaints about the others.
  std::vector<std::string> finish_recordings();
  retrace::Window* window() { return window_.get(); }

 private:
  void open_display(const Options& options);

  retrace::Machine& machine_;
  retrace::Inspector& inspector_;
  retrace::KeyScript keys_;
  std::optional<retrace::Display> display_;
  std::optional<retrace::OutputFile> screenshot_;
  std::optional<retrace::FrameFolder> frames_;
  std::optional<retrace::Recorder> recorder_;
  std::optional<retrace::WavRecorder> wav_;
  std::optional<retrace::TraceRecorder> trace_;
  std::unique_ptr<retrace::Window> window_;
};

}  // namespace qb::detail
