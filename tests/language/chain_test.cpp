// CHAIN and RUN "file" as a user meets them. What QBasic keeps across them is in the suites.
#include "support/catch.hpp"
#include "support/shell.hpp"

TEST_CASE("an error after CHAIN names the line of the program that is running") {
  test::Shell shell;
  shell.write("a.bas", "CHAIN \"games\\b\"\n");
  shell.write("games/b.bas", "PRINT 1\n'$INCLUDE: 'C:\\QB\\PART.BI'\n");
  shell.write("games/part.bi", "\n\nx = 1 / y\n");
  CHECK(shell.run("retrace run a.bas --headless") == 1);
  CHECK(shell.out == " 1 \n");
  CHECK_CONTAINS(shell.err, "part.bi:3: error 11: Division by zero\n    x = 1 / y");
}

TEST_CASE("a fault in the next program ends the run, whatever the handler") {
  const auto [next, report] = GENERATE(table<std::string, std::string>({
      {"CLS\nFOR FOR\n", "B.BAS:2:5: error: Syntax error"},
      {"'$INCLUDE: '..\\OUTSIDE.BI'\n", "File not found: $INCLUDE"},
      {"\nCOMMON a&\n", "B.BAS:2: error 13: Type mismatch"},
      {"COMMON a!, b%()\n", "b is item 2 of COMMON"},
      {"DIM b%(1 TO 4)\nCOMMON a!, b%()\n", "b is item 2 of COMMON"},
      {"DIM b%(3)\nCOMMON a!, b%(), c AS STRING * 2\n", "c is item 3 of COMMON"},
  }));
  test::Shell shell;
  shell.write("OUTSIDE.BI", "PRINT 1\n");
  shell.write("disk/A.BAS",
              "DIM b%(3)\nCOMMON a!, b%(), c AS STRING * 4\nON ERROR GOTO 1\nCHAIN \"B\"\n1 PRINT ERR\n");
  shell.write("disk/B.BAS", next);
  CHECK(shell.run("cd disk && retrace run A.BAS --headless") == 1);
  CHECK(shell.out.empty());
  CHECK_CONTAINS(shell.err, report);
}

TEST_CASE("programs can chain to each other for ever, from inside calls") {
  test::Shell shell;
  shell.write("A.BAS",
              "COMMON SHARED n%\nGo\nSUB Go\nREDIM a%(30000)\nn% = n% + 1\n"
              "IF n% < 4100 THEN CHAIN \"A\"\nPRINT n%\nEND SUB\n");
  CHECK(shell.run("retrace run A.BAS --headless") == 0);
  CHECK(shell.out == " 4100 \n");
  shell.write("B.BAS", "RUN \"B\"\n");
  CHECK(shell.run("retrace run B.BAS --headless --seconds 1") == 0);
}

TEST_CASE("the next program may be one that exists only in a scratch drive") {
  test::Shell shell;
  shell.write("A.BAS", "OPEN \"B.BAS\" FOR OUTPUT AS 1: PRINT #1, \"PRINT 5\": CLOSE: RUN \"B\"\n");
  CHECK(shell.run("retrace run A.BAS --headless --scratch") == 0);
  CHECK(shell.out == " 5 \n");
}

TEST_CASE("a measurement quotes the lines of the program that was chained to") {
  test::Shell shell;
  shell.write("MENU.BAS", "CHAIN \"GAME\"\n");
  shell.write("GAME.BAS", "SCREEN 13\nDO\nCLS\nx = x + 1\nCIRCLE (x MOD 300, 99), 50\nWAIT &H3DA, 8\nLOOP\n");
  CHECK(shell.run("retrace run MENU.BAS --headless --seconds 2 --measure") == 0);
  CHECK_CONTAINS(shell.out, "GAME.BAS:6  WAIT &H3DA, 8");
}

TEST_CASE("QB.BI is built in, and a program's own SUB comes before the library's") {
  test::Shell shell;
  const std::string program =
      "'$INCLUDE: 'C:\\QB45\\QB.BI'\nDIM r AS RegType, x(1) AS RegTypeX, a%(7)\n"
      "r.ax = &HF00: CALL INTERRUPT(&H10, r, r)\nx(0).ax = &HF00: InterruptX 16, x(0), x(1)\n"
      "a%(0) = &HF00: CALL INT86OLD(16, a%(), a%())\nPRINT HEX$(r.ax); LEN(x(1)); HEX$(x(1).ax); \" \"; "
      "HEX$(a%(0))\n";
  shell.write("A.BAS", program);
  CHECK(shell.run("retrace run A.BAS --headless") == 0);
  CHECK(shell.out == "5003 20 5003 5003\n");
  shell.write("A.BAS", program + "SUB Interrupt (n%, a AS RegType, b AS RegType)\nb.ax = n%\nEND SUB\n");
  CHECK(shell.run("retrace run A.BAS --headless") == 0);
  CHECK(shell.out == "10 20 5003 5003\n");
}
