#include "hosts.hpp"

namespace qb::detail {

Hosts::Hosts(const Options& options, retrace::Machine& machine, retrace::Inspector& inspector)
    : machine_(machine), inspector_(inspector), keys_(options.keys) {
  machine.attach(keys_);
  if (options.wav) machine.attach(wav_.emplace(*options.wav));
  if (options.trace) machine.attach(trace_.emplace(*options.trace));
  if (!options.headless || options.screenshot || options.frames || options.record) open_display(options);
}

void Hosts::open_display(const Options& options) {
  machine_.attach(display_.emplace(machine_, options.xray));
  display_->show_program(inspector_);
  display_->set_slow_motion(options.slow);
  if (options.screenshot) screenshot_.emplace(*options.screenshot);
  if (options.record) {
    machine_.attach(recorder_.emplace(machine_));
    display_->add(*recorder_);
    recorder_->start(*options.record);
  }
  if (!options.headless) window_ = retrace::Window::open(options.name, *display_);
  if (options.frames) display_->add(frames_.emplace(*options.frames));
  if (window_) machine_.attach(*window_);

  // A screenshot alone needs only the last frames. The X-ray's timeline looks further back.
  const bool every_frame = options.frames || options.record || options.xray;
  machine_.scan_from(every_frame ? machine_.now() : options.limit - retrace::from_seconds(0.1));
}

bool Hosts::has_picture() { return display_ && display_->changes() > 0; }

std::vector<std::string> Hosts::finish_recordings() {
  std::vector<std::string> complaints;
  const auto attempt = [&complaints](const auto& recorder, auto finish) {
    try {
      if (recorder) finish();
    } catch (const retrace::HostError& error) {
      complaints.emplace_back(error.what());
    }
  };
  if (display_) display_->remove_sinks();
  attempt(screenshot_, [this] {
    screenshot_->write(retrace::encode_png(display_->picture()));
    screenshot_->commit();
  });
  attempt(recorder_, [this] { recorder_->stop(); });
  attempt(wav_, [this] { wav_->finish(machine_.now()); });
  attempt(trace_, [this] { trace_->finish(); });
  return complaints;
}

}  // namespace qb::detail
