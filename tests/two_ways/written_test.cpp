// Programs written for the purpose: errors, limits, traps and input, both ways.
#include "porter/porting.hpp"
#include "two_ways/both_ways.hpp"

using test::repeated;
using test::run_both_ways;

TEST_CASE("an error names its statement") {
  const auto [source, report] = GENERATE(table<std::string, std::string>({
      {"WHILE x < 1\nx = x + 1\nWEND\nDraw1:\nx = 2\nRETURN\nGOSUB Draw1\n", "T.BAS:6: error 3"},
      {"FOR i% = 32766 TO 32767\nx = 1\nNEXT\n", "T.BAS:3: error 6"},
      {"DEF FNa (x) = x\nDEF FNb (x) = 1 / x\ny = FNa(1) + FNb(0)\n", "T.BAS:2: error 11"},
      {"DIM a(3)\nx = F + a(9) + 1 / z\nFUNCTION F\nF = 1\nEND FUNCTION\n", "T.BAS:2: error 9"},
      {"ON ERROR GOTO 1\nERROR 5\nEND\n1 x = 1\nx = 2\n", "T.BAS:5: error 19"},
  }));
  const auto outcome = run_both_ways(source);
  CHECK(outcome.status == 1);
  CHECK_CONTAINS(outcome.err, report);
}

TEST_CASE("GOSUBs that GOTO leaves go 4,000 deep, however long the program") {
#ifdef RETRACE_SANITIZED
  constexpr int lines = 10;  // AddressSanitizer cannot follow an exception through more than 64 MB of stack
#else
  constexpr int lines = 300;
#endif
  const auto outcome = run_both_ways("1 GOSUB 2\n2 n = n + 1: IF n >= 3999 THEN PRINT n\nIF n THEN 1\n" +
                                     repeated("x = x * y + SIN(x) / 3\n", lines));
  CHECK(outcome.out == " 3999 \n 4000 \n");
  CHECK_CONTAINS(outcome.err, "T.BAS:1: error 28");
}

TEST_CASE("the readable port has the results and the time of the interpreter") {
  test::Shell shell;
  shell.write("T.BAS", R"(DIM SHARED g, a(3), ticks
ON TIMER(1) GOSUB Tick: TIMER ON
Both x, x: Both x, y: Shares g: Shares y: Relay g: Shares a(1): Whole a(): Await ticks
PRINT Halved(x); Halved(8); Halved((x)); x; Sum(x, Halved(x))
DO: n = n + 1: LOOP UNTIL n >= 3 AND n <> 4 OR k$ = "q"
DO UNTIL RND - RND > RND: n = n + 1: LOOP
DO: n = n + 1: LOOP UNTIL RND < RND
FOR i = 1 TO 20
  IF i > 4 THEN IF i AND 1 THEN n = n + 1
  IF RND < RND THEN
    n = n + RND - RND
  ELSEIF RND - RND < RND THEN
    SELECT CASE RND - RND: CASE IS < 0: n = n * 2: END SELECT
  END IF
NEXT
IF RND < RND THEN
  GOTO Inside
ELSEIF RND < RND THEN
Inside: n = n + 1
END IF
OUT 67, 0: PRINT n; INP(64); INP(64)
END
Tick: ticks = ticks + 1: RETURN
SUB Both (p, q): p = p + 4: PRINT q: END SUB
SUB Shares (p): g = g + 1: a(1) = 9: PRINT p: END SUB
SUB Relay (p): Inner p: END SUB
SUB Inner (p): Shares 0: PRINT p: END SUB
SUB Whole (b()): Shares b(1): PRINT b(1): END SUB
SUB Await (p): DO: LOOP UNTIL p > 0: END SUB
FUNCTION Halved (p): p = p / 2: Halved = p: END FUNCTION
FUNCTION Sum (p, q): Sum = p + q: END FUNCTION
)");
  REQUIRE(shell.run("retrace run T.BAS --headless --seconds 5") == 0);
  const std::string interpreted = shell.out;
  CHECK(interpreted.starts_with(" 4 \n 0 \n 1 \n 0 \n"));
  CHECK(shell.run(
            "retrace port T.BAS -o t.cpp && RETRACE_CACHE=cache retrace run t.cpp --headless --seconds 5") ==
        0);
  CHECK(shell.out == interpreted);
}

TEST_CASE("large variables fill the stack sooner") {
  const auto outcome = run_both_ways(
      "Down 1\nSUB Down (n)\nDIM a AS STRING * 30000\nIF n > 173 THEN PRINT n\nDown n + 1\nEND SUB\n");
  CHECK(outcome.out == " 174 \n");
  CHECK_CONTAINS(outcome.err, "error 28");
}

TEST_CASE("memory runs out at the same point") {
  const auto outcome = run_both_ways(R"(DIM s$(999)
ON ERROR GOTO Full
FOR i = 0 TO 999: s$(i) = Long$(i): NEXT
Strings: PRINT i; FRE("")
ERASE s$: ON ERROR GOTO 0: Hoard
Full: PRINT ERR: RESUME Strings
FUNCTION Long$ (n)
Long$ = SPACE$(n)
END FUNCTION
SUB Hoard
DIM a(9999): PRINT FRE(-1): Hoard
END SUB
)");
  CHECK(outcome.out.starts_with(" 14 \n"));
  CHECK_CONTAINS(outcome.err, "T.BAS:11: error 7");
}

TEST_CASE("traps, input, addresses and pictures are alike until --seconds ends a loop") {
  const auto outcome =
      run_both_ways(R"(CONST Wide = 320
DIM SHARED n&, s%(99)
SCREEN 7: INPUT "Two"; a, b$: LINE INPUT ; c$: PRINT USING "##.# & &"; a; b$; c$
ON TIMER(1) GOSUB Tick: TIMER ON: ON KEY(1) GOSUB Tick: KEY(1) ON
GET (0, 0)-(9, 9), s%
DO: n& = n& + 1: Paint1 a: PUT (n& MOD 300, 99), s%(0), XOR: LOOP
Tick: OUT &H43, 0: PRINT n&; INP(&H40); VARPTR(a); PEEK(VARPTR(n&)): PLAY "MB L64 C": RETURN
SUB Paint1 (x)
CONST Half = Wide / 2
LINE (Half, 50)-STEP(SIN(n&) * 40, x), n& AND 15, B: DRAW "R=" + VARPTR$(x)
END SUB
)",
                    "--seconds 4 --keys '2.5,b{enter}c{enter}{wait 1}{f1}' --record r.gif --wav s.wav");
  CHECK(outcome.status == 0);
  CHECK_CONTAINS(outcome.out, " 2.5 b c");
}

TEST_CASE("records, files and the rarer statements are alike") {
  std::ifstream file(RETRACE_SOURCE_DIR "/tests/two_ways/rare.bas");
  const auto outcome = run_both_ways({std::istreambuf_iterator<char>(file), {}});
  CHECK(outcome.status == 0);
  CHECK_CONTAINS(outcome.out, "hel! 1  2 \n");
}

TEST_CASE("assignments that are charged at once change no result") {
  const std::string source = R"(FOR i% = 1 TO 300
a = i% / 7: b = 2 * a * a - b: c# = a * b + RND: n% = n% + i%: d = c#
IF i% MOD 50 = 0 THEN OUT &H43, 0: PRINT b; d; INP(&H40)
NEXT
)";
  const std::string options = GENERATE("--cpu 20 --wav s.wav", "--cpu 20 --wav s.wav --seconds 40");
  const auto outcome = run_both_ways(source, options, "--optimize");
  CHECK(outcome.status == (options.ends_with("40") ? 0 : 1));
}

TEST_CASE("Ctrl+C ends an endless loop either way") {
  test::Shell shell;
  shell.write("T.BAS", "OPEN \"READY\" FOR OUTPUT AS 1: CLOSE\n1 GOTO 1\n");
  const std::string way = GENERATE("", "--compile");
  CHECK(shell.run("RETRACE_CACHE=cache env --default-signal retrace run T.BAS --headless " + way +
                  " & until [ -e READY ]; do sleep .05; done; kill -INT $!; wait $!") == 0);
}

TEST_CASE("a huge program runs with no compiler, and is not compiled unawares") {
  test::Shell shell;
  shell.write("T.BAS", repeated("x = x + 1: y = x * 2 + x / 3\n", 70000) + "PRINT x\n");
  CHECK(shell.run("CXX=no-compiler retrace run T.BAS --headless") == 0);
  CHECK(shell.out == " 70000 \n");
  CHECK(shell.run("CXX=no-compiler retrace run T.BAS --headless --optimize") == 2);
  CHECK_CONTAINS(shell.err, "GB of memory");
}
