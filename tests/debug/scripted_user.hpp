// Works the debugger with no window: at each pause, the next of a list of actions is taken.
#pragma once

#include <deque>
#include <retrace/runner/debug/debugger.hpp>
#include <retrace/runtime.hpp>

namespace test {

class ScriptedUser : retrace::Host {
 public:
  using Action = std::function<void()>;

  ScriptedUser(const retrace::language::Program& program, retrace::runner::Options options)
      : debugger(program, std::move(options), qb::this_process()) {}

  // It starts paused. An action that gives no order is followed at once by the next, and so is the program's
  // end. After the last one, it quits. Gives the number of actions that were never taken.
  std::size_t follow(std::deque<Action> script) {
    script_ = std::move(script);
    debugger.start_paused();
    debugger.run([this](retrace::runner::Run& pass) {
      ++passes;
      pass.observers().attach(*this);
      if (patience != retrace::never)
        pass.observers().schedule(patience, [this] { debugger.cancel_journey(); });
      debugger.attend(
          {[&pass] { pass.observers().scan_from(pass.observers().machine().now()); }, [this] { wait(); }});
      debugger.execute();
      while (!debugger.is_turning_back() && !script_.empty()) act();
    });
    return script_.size();
  }

  retrace::runner::Debugger debugger;
  retrace::Time patience = retrace::never;  // a journey that gets this far is cancelled
  int passes = 0;
  retrace::Frame monitor;

 private:
  void show(const retrace::Frame& frame) override { monitor = frame; }
  bool may_type() const override { return true; }

  void act() {
    const Action action = std::move(script_.front());
    script_.pop_front();
    action();
  }

  void wait() {
    while (debugger.is_paused() && !script_.empty()) act();
    if (debugger.is_paused()) debugger.pass().inputs().stop(retrace::Stop::closed);
  }

  std::deque<Action> script_;
};

}  // namespace test
