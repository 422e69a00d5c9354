// The page as a run's window: it gets pictures and sound in real time, and gives input.
#pragma once

#include <retrace/runner/debug/debugger.hpp>
#include <retrace/runner/display.hpp>

#include "job.hpp"
#include "page.hpp"

namespace retrace::web {

// Tells the page of warnings and errors.
class Reporter : public Host {
 public:
  void warned(const Message& message) override;
  void failed(const Message& report) override;
};

// What only the playground has. It outlasts the debugger's passes.
class Debugging {
 public:
  explicit Debugging(runner::Debugger& given) : debugger(given) {}
  virtual ~Debugging() = default;

  // It ignores an order that is not its own, and may throw a Refusal.
  virtual void obey(const std::string& order, const val& given) = 0;
  // Tells the page if the debugger's state has changed.
  virtual void follow() = 0;

  runner::Debugger& debugger;
};

// Gives the page a picture, and adds its size to the `View`.
void show(const Image& image, val view);

// Boots at the local time, unless the job names another.
runner::Options options_for_window(const runner::SetupNames& names = {});
// Executes the run, calls `ended`, and then keeps its screen until the page says "stop".
ExitStatus play(
    runner::Run& run, runner::Display& display, Debugging* debugging = nullptr,
    const std::function<void()>& ended = [] {});

}  // namespace retrace::web
