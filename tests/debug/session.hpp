// A program in a folder of its own, under the debugger.
#pragma once

#include <retrace/language/load.hpp>

#include "debug/scripted_user.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace test {

class Session {
 public:
  void debug(const std::string& source, std::deque<ScriptedUser::Action> script,
             const std::string& keys = "") {
    folder.write("T.BAS", source);
    const auto loaded = retrace::language::load_file(folder / "T.BAS");
    if (!loaded.program) FAIL(to_string(loaded.diagnostics.at(0)));
    user.emplace(
        *loaded.program,
        retrace::runner::Options{.limit = retrace::from_seconds(60), .keys = keys, .drive = folder.path()});
    const std::size_t never_taken = user->follow(std::move(script));
    CHECK(never_taken == 0);
  }

  retrace::runner::Debugger& debugger() { return user->debugger; }
  retrace::CallStack& stack() { return debugger().call_stack(); }
  int line() { return stack().calls().front().place.line(); }
  std::string value(const std::string& expression, int call = 0) {
    return stack().evaluate(call, expression).value;
  }
  std::string reason() { return debugger().playback().reason(); }
  void type(char letter) {
    debugger().pass().inputs().send(retrace::input::Character{static_cast<std::uint8_t>(letter)});
  }

  std::string listed(retrace::CallStack::Reach reach, int call = 0) {
    std::string text;
    for (const auto& variable : stack().variables(call, reach))
      text += variable.name + "=" + variable.value + " ";
    return text;
  }

  ScriptedUser::Action order(void (retrace::runner::Debugger::*what)()) {
    return [this, what] { (debugger().*what)(); };
  }
  ScriptedUser::Action run_to(int target) {
    return [this, target] { debugger().run_to("T.BAS", target); };
  }
  ScriptedUser::Action is_at(int expected) {
    return [this, expected] { CHECK(line() == expected); };
  }
  ScriptedUser::Action has(const std::string& expression, const std::string& expected) {
    return [=, this] {
      CAPTURE(expression);
      CHECK(value(expression) == expected);
    };
  }

  ScratchFolder folder;
  std::optional<ScriptedUser> user;
  const ScriptedUser::Action resume = order(&retrace::runner::Debugger::resume),
                             into = order(&retrace::runner::Debugger::step_into),
                             over = order(&retrace::runner::Debugger::step_over),
                             out = order(&retrace::runner::Debugger::step_out),
                             back = order(&retrace::runner::Debugger::step_back),
                             back_to_breakpoint = order(&retrace::runner::Debugger::back_to_breakpoint);
};

}  // namespace test
