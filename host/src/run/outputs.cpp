#include "run/outputs.hpp"

#include <retrace/lab/xray.hpp>

namespace retrace::host {

Outputs::Outputs(const CommandLine& options, runner::Run& run, Window::Debugging* debugging) : run_(run) {
  if (options.record_input) input_.emplace(*options.record_input);
  if (options.wav) run.observers().attach(wav_.emplace(*options.wav));
  if (options.trace) trace_.emplace(*options.trace, run.observers());
  if (!options.headless || options.screenshot || options.frames || options.record)
    open_display(options, debugging);
}

void Outputs::open_display(const CommandLine& options, Window::Debugging* debugging) {
  Observers& observers = run_.observers();
  runner::Debugger* const debugger = debugging != nullptr ? &debugging->debugger : nullptr;
  runner::Display& display =
      display_.emplace(observers, debugger != nullptr ? &debugger->playback() : nullptr);
  lab::add_xray(display, run_, debugger);
  if (debugger != nullptr && debugger->is_travelling()) {
    window_ = Window::open(options.name, run_.inputs(), observers, display, debugging);
    return;
  }
  if (!options.headless && debugger == nullptr)
    display.xray()->set_past(past_.emplace(run_, display.playback()));
  display.show_xray(options.xray);
  display.set_slow_motion(options.slow);
  if (options.screenshot) screenshot_.emplace(*options.screenshot);
  if (options.record) {
    observers.attach(recorder_.emplace(observers));
    display.add(*recorder_);
    recorder_->start(*options.record);
  }
  if (!options.headless) window_ = Window::open(options.name, run_.inputs(), observers, display, debugging);
  if (options.frames) display.add(frames_.emplace(*options.frames));
  // A screenshot alone needs only the last frames, if it is known when they come: a break can come at any
  // time. The X-ray's timeline looks further back.
  const bool may_break = !options.run.keys.empty() || options.record_input;
  const bool every_frame = options.frames || options.record || options.xray || may_break;
  const Time end = std::min(options.run.limit, options.run.replay ? options.run.replay->end : never);
  observers.scan_from(every_frame ? Time{} : end - from_seconds(0.1));
}

void Outputs::finish() {
  const auto attempt = [this](const auto& recorder, auto complete) {
    try {
      if (recorder) complete();
    } catch (const HostError& error) {
      run_.fail(error.what());
    }
  };
  if (display_) display_->remove_sinks();
  attempt(input_, [this] {
    input_->write(to_json(run_.recording()));
    input_->commit();
  });
  attempt(screenshot_, [this] {
    screenshot_->write(encode_png(display_->picture()));
    screenshot_->commit();
  });
  attempt(recorder_, [this] { recorder_->stop(); });
  attempt(wav_, [this] { wav_->finish(run_.observers().machine().now()); });
  attempt(trace_, [this] { trace_->finish(); });
}

}  // namespace retrace::host
