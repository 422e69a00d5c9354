#include <fmt/format.h>

#include <random>
#include <retrace/dos/fingerprint.hpp>
#include <retrace/lab/searches.hpp>

#include "debug/session.hpp"
#include "two_ways/random_program.hpp"

namespace {

using retrace::CallStack;
using retrace::from_seconds;
using test::Session;

std::string with_parts(CallStack& stack, int call, const CallStack::Variable& variable) {
  std::string text = fmt::format("{}={} ", variable.name, variable.value);
  if (variable.parts == 0) return text;
  for (const auto& part : stack.parts(call, variable.expression, 0, 50))
    text += with_parts(stack, call, part);
  return text;
}

std::string state_of(Session& session) {
  const retrace::Machine& machine = session.debugger().pass().observers().machine();
  const auto& memory = machine.video_memory();
  std::string text =
      fmt::format("{} {}\n", machine.now().count(),
                  retrace::fingerprint_of({reinterpret_cast<const char*>(memory.data()), sizeof memory}));
  for (int call = 0; const auto& [name, place] : session.stack().calls()) {
    text += fmt::format("\n{}:{} ", name, place.line());
    for (const auto& variable : session.stack().variables(call, CallStack::Reach::own))
      text += with_parts(session.stack(), call, variable);
    ++call;
  }
  return text;
}

}  // namespace

TEST_CASE_METHOD(Session,
                 "going back k steps gives the variables, the picture and the clock of stopping there") {
  using enum test::Errors;
  const unsigned seed = GENERATE(range(1U, 9U));
  const test::Errors errors = GENERATE(resumed, handled_at_a_label);
  CAPTURE(seed, errors);
  // The trap draws, and takes keys, in the middle of whatever the generated program does.
  std::string source = test::random_program(seed, errors);
  source.insert(source.find('\n', source.find("CLEAR")) + 1,
                "SCREEN 7: ON KEY(1) GOSUB pressed: KEY(1) ON: GOTO generated\n"
                "pressed: CIRCLE (RND * 300, RND * 200), 9: typed$ = typed$ + INKEY$: RETURN\ngenerated:\n");
  constexpr int steps = 150;
  std::vector<std::string> states;
  std::deque<test::ScriptedUser::Action> script;
  for (int step = 0; step < steps; ++step) {
    script.emplace_back([&, step] {
      states.push_back(state_of(*this));
      if (step % 20 == 5) {
        debugger().pass().inputs().send(retrace::input::Press{{0x3B}});
        debugger().pass().inputs().send(retrace::input::Release{{0x3B}});
        type('k');
      }
      debugger().step_into();
    });
  }
  std::mt19937 random(seed);
  for (int at = steps, k = 1; (at -= k) >= 0; k = 1 + static_cast<int>(random() % 40)) {
    script.emplace_back([&, k] {
      for (int step = 0; step < k; ++step) debugger().step_back();
    });
    script.emplace_back([&, at] { CHECK(state_of(*this) == states[at]); });
  }
  debug(source, script);
  CHECK_THAT(states.back(), ContainsSubstring("typed$=\"k"));
}

TEST_CASE_METHOD(Session, "a program computes the same under the debugger, in the same time") {
  const std::string source = test::random_program(GENERATE(range(1U, 21U)), test::Errors::resumed);
  retrace::Time end{};
  debug(source, {resume, [&] { end = debugger().end(); }});
  const std::string result = folder.read("RESULT.TXT");
  remove(folder / "RESULT.TXT");
  const auto loaded = retrace::language::load_file(folder / "T.BAS");
  retrace::runner::Run plain(retrace::runner::interpreted(*loaded.program), {.drive = folder.path()},
                             qb::this_process());
  plain.execute();
  CHECK(!result.empty());
  CHECK(folder.read("RESULT.TXT") == result);
  CHECK(plain.observers().machine().now() == end);
}

TEST_CASE_METHOD(Session, "steps back that come before the next pass has begun share it") {
  const auto thrice = [&] {
    for (int step = 0; step < 3; ++step) debugger().step_back();
  };
  debug("a = 1\na = 2\na = 3\na = 4\nSTOP", {resume, thrice, is_at(2)});
  CHECK(user->passes == 2);
}

TEST_CASE_METHOD(Session, "a journey that is cancelled pauses where it is, and keeps what lay ahead") {
  debug(
      "FOR i = 1 TO 5: SLEEP 1: NEXT\nSTOP",
      {resume, [&] { user->patience = from_seconds(1.5); }, [&] { retrace::lab::back_to_damage(debugger()); },
       has("i", "2"), [&] { CHECK(debugger().end() > from_seconds(4.9)); }, resume, is_at(2)});
}

TEST_CASE_METHOD(Session, "it goes back to the breakpoint before, and at last to the start") {
  debug("x = 0\nFOR i = 1 TO 9\nx = i\nNEXT\nSTOP",
        {resume,
         [&] {
           debugger().set_breakpoints("T.BAS", {{3, "i MOD 4 = 0"}});
         },
         back_to_breakpoint, has("i", "8"), back_to_breakpoint, has("i", "4"), back_to_breakpoint, is_at(1)});
}

TEST_CASE_METHOD(Session, "it goes back to the statement that last changed a value") {
  const auto to_change = [&](const char* expression) {
    return [&, expression] { debugger().back_to_change(0, expression); };
  };
  debug("DIM a(3)\nx = 1\na(2) = 5\nx = Two\nx = 2\nSTOP\nFUNCTION Two\nTwo = 2\nEND FUNCTION",
        {resume, to_change("x"), is_at(4), has("x", "1"), to_change("a()"), is_at(3), to_change("a(2)"),
         is_at(3), [&] { CHECK(reason() == "a(2) has not changed yet"); }});
}

TEST_CASE_METHOD(Session, "a pixel leads to the statement that drew it, also through PCOPY") {
  const std::string pages = GENERATE("0, 0", "1, 0");
  const auto click = [&](int x, int y) {
    return [&, x, y] { retrace::lab::back_to_pixel(debugger(), (x + 0.5) / 320, (y + 0.5) / 200); };
  };
  debug("SCREEN 7, , " + pages +
            "\nFOR i = 1 TO 9\nLINE (i * 20, 0)-STEP(9, 50), i, BF\nNEXT\nPSET (0, 0)\nIF " +
            pages.substr(0, 1) + " THEN PCOPY 1, 0\nSTOP",
        {resume, click(300, 150), is_at(7), click(85, 20), is_at(3), has("i", "4")});
}

TEST_CASE_METHOD(Session, "the last damaged frame is found, and is on the monitor") {
  const auto lit = [&] { return std::ranges::count(user->monitor.pixels, 1); };
  debug("SCREEN 7\nFOR x = 1 TO 60\nCLS\nLINE (x, 50)-STEP(29, 99), 1, BF\nk$ = INKEY$\nNEXT\nSLEEP 1\nSTOP",
        {resume, [&] { CHECK(lit() == 3000); }, [&] { retrace::lab::back_to_damage(debugger()); },
         [&] { CHECK(lit() < 3000); }, [&] { CHECK(std::stoi(value("x")) > 50); }});
}

TEST_CASE_METHOD(Session, "the timeline reaches any time, also within a wait and after the end") {
  const auto go_to = [&](double seconds) {
    return [&, seconds] { debugger().go_to(from_seconds(seconds)); };
  };
  debug("a = 1\nSLEEP 2\na = 2\nSLEEP 2\na = 3",
        {resume, go_to(1), is_at(2), [&] { CHECK(debugger().now() == from_seconds(1)); }, go_to(3),
         has("a", "2"), back, is_at(4), [&] { CHECK(debugger().end() > from_seconds(3.9)); }});
}

TEST_CASE_METHOD(Session, "going forwards repeats the input, until the user gives new input") {
  const std::string source = "a$ = INPUT$(1)\nSLEEP 1: SLEEP 1\nb$ = INPUT$(1)\nSTOP";
  const auto start = [&] { debugger().go_to({}); };
  debug(source, {resume, has("a$ + b$", "\"xy\""), start, resume, has("a$ + b$", "\"xy\"")}, "x{wait 3}y");
  debug(source,
        {[&] { type('x'); }, run_to(3), [&] { type('y'); }, resume, start, run_to(2), [&] { type('z'); },
         resume, has("a$ + b$", "\"xz\""), start, resume, has("a$ + b$", "\"xz\"")});
}

TEST_CASE_METHOD(Session, "the program sees its files as they were, and the disk gets nothing twice") {
  folder.write("COUNT.DAT", "5\r\n");
  folder.write("OLD/A.DAT", "old");
  std::filesystem::file_time_type written;
  const auto is_as_after_one_run = [&] {
    CHECK(folder.read("COUNT.DAT") == "5\r\n6\r\n");
    CHECK(folder.read("NEW/A.DAT") == "old");
    CHECK_FALSE(exists(folder / "OLD"));
  };
  debug(
      "OPEN \"COUNT.DAT\" FOR INPUT AS 1: size = LOF(1): CLOSE\nOPEN \"COUNT.DAT\" FOR APPEND AS 1: PRINT "
      "#1, \"6\": CLOSE\n"
      "NAME \"OLD\" AS \"NEW\"\nSTOP\nSLEEP 1\nOPEN \"NEW\\A.DAT\" FOR INPUT AS 1: LINE INPUT #1, t$: CLOSE\n"
      "OPEN \"LATER.DAT\" FOR OUTPUT AS 1: PRINT #1, t$;: CLOSE",
      {resume, [&] { written = last_write_time(folder / "COUNT.DAT"); }, back, has("size", "3"), back,
       is_as_after_one_run, resume, resume});
  is_as_after_one_run();
  CHECK((last_write_time(folder / "COUNT.DAT") == written));
  CHECK(folder.read("LATER.DAT") == "old");
}

TEST_CASE_METHOD(Session, "a future that is dropped takes its changes to files with it") {
  folder.write("KEEP.DAT", "mine");
  debug(
      "x = 0\nIF x = 0 THEN KILL \"KEEP.DAT\": MKDIR \"MADE\"\nOPEN \"X.DAT\" FOR OUTPUT AS 1: PRINT #1, x;: "
      "CLOSE\nSTOP",
      {resume, [&] { debugger().go_to({}); }, into, [&] { debugger().assign(0, "x", "1"); }, resume});
  CHECK(folder.read("KEEP.DAT") == "mine");
  CHECK(folder.read("X.DAT") == " 1 ");
  CHECK_FALSE(exists(folder / "MADE"));
}
