#include "debug/session.hpp"
#include "support/shell.hpp"

using retrace::CallStack;
using retrace::Refusal;
using test::Session;

TEST_CASE_METHOD(Session, "steps go into, over and out of calls, and over a delay loop") {
  debug("x = 1\nFOR i = 1 TO 5000: NEXT\nTwice x\nTwice x\ny = x\nSUB Twice (n)\nn = n + n\nm = n\nEND SUB",
        {is_at(1), has("x", "0"), into, is_at(2), over, is_at(3), has("i", "5001"), over, is_at(4),
         has("x", "2"), into, is_at(7), has("n", "2"), out, is_at(5), has("x", "4")});
}

TEST_CASE_METHOD(Session, "breakpoints take conditions, lie in includes too, and move to a line that runs") {
  folder.write("PART.BI", "' nothing\nz = i\n");
  const auto set = [&] {
    CHECK(debugger().set_breakpoints("t.bas", {{2, "i = 3"}, {9}}) == std::vector{3, 0});
    debugger().set_breakpoints("PART.BI", {{2, "i = 4"}});
  };
  debug("FOR i = 1 TO 5\n' a comment\na = i: b = i\n'$INCLUDE: 'PART.BI'\nNEXT",
        {set, resume, is_at(3), has("a", "2"), resume, is_at(2), has("b", "4"), resume,
         [&] { CHECK(debugger().has_ended()); }});
}

TEST_CASE_METHOD(Session, "a breakpoint stops at WEND, and does not move into another procedure") {
  const auto set = [&] { CHECK(debugger().set_breakpoints("T.BAS", {{3}, {4}}) == std::vector{3, 0}); };
  debug("WHILE i < 2\ni = i + 1\nWEND\n' the end\nSUB Other\nBEEP\nEND SUB",
        {set, resume, has("i", "1"), resume, has("i", "2")});
}

TEST_CASE_METHOD(Session, "a breakpoint whose condition is wrong stops, and says why") {
  debug("x = 1\ny = 2", {[&] {
                           debugger().set_breakpoints("T.BAS", {{2, "nobody > 1"}});
                         },
                         resume, [&] { CHECK_THAT(reason(), ContainsSubstring("no variable nobody")); }});
}

TEST_CASE_METHOD(Session, "it stops when a variable changes, also by another name") {
  debug("x = 0\nx = 0\nBump x\ny = 1\nSUB Bump (n)\nm = 1\nn = 7\nm = 2\nEND SUB",
        {[&] { debugger().set_watchpoints({stack().watch(0, "x")}); }, resume, is_at(8),
         [&] { CHECK(reason() == "Line 7 has changed x"); }});
}

TEST_CASE_METHOD(Session, "STOP pauses, and the program can go on") {
  debug("x = 1\nSTOP\nx = 2\nSTOP", {resume, is_at(2), resume, is_at(4), has("x", "2")});
}

TEST_CASE_METHOD(Session, "an untrapped error stops with its callers and their variables") {
  const auto look = [&] {
    CHECK(reason() == "Error 11: Division by zero");
    std::string calls;
    for (const auto& [name, place] : stack().calls())
      calls += name + ":" + std::to_string(place.line()) + " ";
    CHECK(calls == "SUB Divide:9 ON ERROR GOTO oops:6 GOSUB part:5 module:3 ");
    CHECK(listed(CallStack::Reach::own) == "n!=5 zero!=0 ");
    CHECK(listed(CallStack::Reach::shared) == "all%=0 ");
    CHECK(value("own", 3) == "8");
  };
  debug(
      "DIM SHARED all%: own = 8\nON ERROR GOTO oops\nGOSUB part\nEND\npart: ERROR 5\noops: Divide 5\nRESUME "
      "NEXT\n"
      "SUB Divide (n)\nn = n / zero\nEND SUB",
      {resume, look, back, is_at(9), back, is_at(6)});
}

TEST_CASE_METHOD(Session, "any expression can be asked for, and arrays and records open") {
  const auto open = [&] {
    const auto elements = stack().parts(0, "ships", 3, 2);
    REQUIRE(elements.size() == 2);
    CHECK(elements[0].name == "(2, 1)");
    const auto fields = stack().parts(0, elements[0].expression, 0, 9);
    REQUIRE(fields.size() == 2);
    CHECK(fields[0].value == "9");
    CHECK(value(fields[1].expression) == "\"é  \"");
  };
  debug(
      "DEFINT A-Z\nCONST Most = 4\nTYPE Ship\nx AS LONG\ntag AS STRING * 3\nEND TYPE\nDIM ships(1 TO 2, 3) "
      "AS Ship, one AS Ship\n"
      "ships(2, 1).x = 9: ships(2, 1).tag = \"é\": n = 2: n! = .5: t$ = \"abc\": one.x = 6\nSTOP",
      {resume, has("n + n!", "2.5"), has("MID$(t$, n) + \"!\"", "\"bc!\""), has("ships(n, 1).x * Most", "36"),
       has("one.x", "6"), has("UBOUND(ships, 2)", "3"), has("ships", "(1 TO 2, 0 TO 3)"), open});
}

TEST_CASE_METHOD(Session, "what has a side effect or no value is refused, and asking takes no time") {
  const auto [expression, complaint] = GENERATE(table<std::string, std::string>({
      {"RND", "could change"},
      {"1 + LEN(INKEY$)", "could change"},
      {"VARPTR(x)", "could change"},
      {"Noisy", "could change"},
      {"later(1)", "not dimensioned yet"},
      {"UBOUND(later)", "not dimensioned yet"},
      {"1 / x", "Division by zero"},
      {"nobody", "no variable nobody"},
      {"x +", "expected an expression"},
      {"", "expected an expression"},
      {"x: END", "expected the end"},
  }));
  CAPTURE(expression);
  const auto ask = [&, &expression = expression, &complaint = complaint] {
    const auto before = retrace::detail::meter;
    CHECK_THROWS_WITH(value(expression), ContainsSubstring(complaint));
    value("SQR(x) + 1");
    CHECK(retrace::detail::meter.left == before.left);
    CHECK(retrace::detail::meter.pending == before.pending);
  };
  debug("x = 0\nREDIM later(x)\nFUNCTION Noisy\nBEEP\nEND FUNCTION", {ask});
}

TEST_CASE_METHOD(Session, "a value that is set counts from there on, also after going back") {
  const auto set = [&] {
    debugger().assign(0, "x%", "x% + 40.6");
    debugger().assign(0, "t$", "\"new\"");
    CHECK_THROWS_WITH(debugger().assign(0, "x%", "40000"), "Overflow");
    CHECK_THROWS_AS(debugger().assign(0, "x%", "t$"), Refusal);
    CHECK_THROWS_AS(debugger().assign(0, "x% + 1", "2"), Refusal);
  };
  debug("x% = 1\ny = x%\nu$ = t$\nSTOP",
        {into, set, back, has("x%", "0"), resume, has("y", "42"), has("u$", "\"new\"")});
}

TEST_CASE("an Immediate line is an assignment or an expression") {
  const auto [text, variable, expression] = GENERATE(table<std::string, std::string, std::string>({
      {"a(i = 1).x = b = 2", "a(i = 1).x", "b = 2"},
      {"LET s$ = \"=\"", "s$", "\"=\""},
      {"? x = 1", "", "x = 1"},
      {"print x", "", "x"},
      {"x + 1 = 2", "", "x + 1 = 2"},
  }));
  const retrace::language::ImmediateLine line(text);
  CHECK(line.variable == variable);
  CHECK(line.expression == expression);
}

TEST_CASE_METHOD(Session, "breakpoints hold in a program that CHAIN starts") {
  folder.write("NEXT.BAS", "y = 5\ny = 6\n");
  debug("CHAIN \"NEXT\"", {[&] { debugger().set_breakpoints("NEXT.BAS", {{2}}); }, resume, has("y", "5"),
                           back, back, is_at(1), resume, is_at(2)});
}

TEST_CASE_METHOD(test::Shell, "with no debugger, an error gives the values on its line and the callers") {
  write("T.BAS", "GOSUB part\npart: Pick 11\nSUB Pick (n)\nDIM a(9)\nt$ = STR$(a(n))\nEND SUB");
  CHECK(run("retrace run T.BAS --quiet") == 1);
  CHECK_THAT(err, ContainsSubstring("    where t$ = \"\", a(11) = out of range, n = 11\n"
                                    "    in SUB Pick, from T.BAS:2\n    in GOSUB part, from T.BAS:1\n"));
}
