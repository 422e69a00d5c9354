#include <fmt/format.h>

#include "porter/porting.hpp"

using test::errors_of;
using test::repeated;

TEST_CASE("an error shows its place, its line and a caret") {
  CHECK(errors_of("CLS\n\tPRINT \"ä\"; (1 +\n") ==
        "T.BAS:2:17: error: Syntax error: expected an expression, found the end of the line\n"
        "   PRINT \"ä\"; (1 +\n"
        "                  ^\n");
}

TEST_CASE("one run reports several errors, in the order of the file") {
  const auto loaded = retrace::language::load_text("GOTO 9\nx = \"a\"\nPRINT (\nWEND\n", "T.BAS");
  REQUIRE(loaded.diagnostics.size() == 4);
  for (int i = 0; i < 4; ++i) CHECK(loaded.diagnostics[i].line == i + 1);
  CHECK_CONTAINS(errors_of(repeated("x = \n", 500)), "stopped after 20 errors");
}

TEST_CASE("a broken line is blamed once") {
  CHECK(retrace::language::load_text("FOR i = 1 TO\nNEXT i\n", "T.BAS").diagnostics.size() == 1);
  CHECK(retrace::language::load_text("DIM a AS Missing(\na.x = 1\n", "T.BAS").diagnostics.size() == 1);
}

TEST_CASE("the cause is given in BASIC's terms") {
  const auto [source, cause] = GENERATE(table<std::string, std::string>({
      {"NEXT", "NEXT without FOR"},
      {"FOR i = 1 TO 2\nNEXT j", "NEXT without FOR"},
      {"FOR i = 1 TO 2\nIF i THEN NEXT", "FOR without NEXT"},
      {"IF a THEN\nPRINT", "block IF without END IF"},
      {"DO\nWHILE a\nLOOP", "WHILE without WEND"},
      {"SELECT CASE a\nPRINT\nEND SELECT", "between SELECT CASE and the first CASE"},
      {"EXIT DO", "EXIT DO not within DO...LOOP"},
      {"SUB a", "SUB without END SUB"},
      {"TYPE t\nx AS LONG", "TYPE without END TYPE"},
      {"a:\nA:", "Duplicate label"},
      {"1 END\nSUB s\nGOTO 1\nEND SUB", "a jump cannot leave its procedure"},
      {"a$ = 1", "Type mismatch"},
      {"PSET (1, \"a\")", "Type mismatch"},
      {"SWAP a%, b&", "Type mismatch"},
      {"x = LEFT$(\"a\")", "Argument-count mismatch"},
      {"s 1\nSUB s\nEND SUB", "Argument-count mismatch"},
      {"s a%\nSUB s (x)\nEND SUB", "Parameter type mismatch"},
      {"s a\nSUB s (x())\nEND SUB", "Parameter type mismatch"},
      {"PRNT 1", "Subprogram not defined"},
      {"x = FNa(1)", "Function not defined"},
      {"DEF FNa (x) = FNa(x)", "Function not defined"},
      {"DIM a AS Ship", "Type not defined"},
      {"TYPE t\nx AS LONG\nEND TYPE\nDIM a AS t\na.y = 1", "Element not defined"},
      {"DIM a(1)\nDIM a(1)", "Array already dimensioned"},
      {"DIM a(1)\na(1, 1) = 0", "Wrong number of dimensions"},
      {"CONST a = 1\na = 2", "Duplicate definition"},
      {"CONST a = b", "Invalid constant"},
      {"CONST a = 1 / 0", "Invalid constant"},
      {"x = 40000%", "Overflow"},
      {"LINE (0, 0)-(1, 1), 1, F", "Syntax error"},
      {"CALL ABSOLUTE", "Argument-count mismatch"},
      {"CALL ABSOLUTE(BYVAL a$, 0)", "BYVAL allowed only with numeric arguments"},
      {"CALL ABSOLUTE(a$)", "Type mismatch"},
      {"CALL INTERRUPT(16, a)", "Argument-count mismatch"},
      {"CALL INTERRUPT(16, a, 1)", "Variable required"},
      {"RUN nowhere", "Type mismatch"},
      {"_DELAY 1", "may be QB64"},
  }));
  CHECK_CONTAINS(errors_of(source), cause);
}

TEST_CASE("a serial port is one warning, beside any other") {
  const std::string statement =
      GENERATE("OPEN \"com1:300\" FOR RANDOM AS #1", "COM(1) ON", "ON COM(2) GOSUB 1");
  const auto loaded = retrace::language::load_text("1 PRINT \"€\"\n" + statement + "\nCOM(1) OFF", "T.BAS");
  CHECK(loaded.program != nullptr);
  REQUIRE(loaded.diagnostics.size() == 2);
  CHECK(loaded.diagnostics[1].line == 2);
  CHECK(loaded.diagnostics[1].message.starts_with("Retrace has no serial ports"));
}

TEST_CASE("input beyond the limits is refused") {
  CHECK_CONTAINS(errors_of("x = " + repeated("(", 5000)), "Expression too complex");
  CHECK_CONTAINS(errors_of("x = 1" + repeated(" + 1", 2000)), "Expression too complex");
  CHECK_CONTAINS(errors_of("x = " + repeated("-", 5000) + "1"), "Expression too complex");
  CHECK_CONTAINS(errors_of(repeated("DO\n", 5000)), "limit of 100");
  CHECK_CONTAINS(errors_of(repeated("IF a THEN ", 1000) + "END"), "limit of 100");
  CHECK_CONTAINS(errors_of("PRINT" + repeated(" 1", 300)), "limit of 255");
  CHECK_CONTAINS(errors_of("'" + std::string(20000, 'x')), "limit of 16384 bytes");
  CHECK_CONTAINS(errors_of(std::string(5 << 20, '\n')), "limit of 4 MB");

  std::string arrays, types = "TYPE t0\nx AS LONG\nEND TYPE\n", functions = "DEF FNa0 = 1\n", constants;
  for (int i = 1; i <= 300; ++i) {
    arrays += fmt::format("DIM a{}(16000)\n", i);
    types += fmt::format("TYPE t{}\nx AS t{}\nEND TYPE\n", i, i - 1);
    functions += fmt::format("DEF FNa{0} = FNa{1} + FNa{1}\n", i, i - 1);
    constants += fmt::format("CONST c{} = text$\n", i);
  }
  CHECK_CONTAINS(errors_of(arrays), "limit of 16 MB");
  CHECK_CONTAINS(errors_of(types), "TYPEs nest deeper");
  CHECK_CONTAINS(errors_of(functions), "with the functions that it calls");
  CHECK_CONTAINS(errors_of("CONST text$ = \"" + std::string(16000, 'x') + "\"\n" + constants),
                 "the constants exceed");
}

TEST_CASE("a character that the PC lacks is warned of once") {
  const auto loaded = retrace::language::load_text("CLS ' €\nPRINT \"5 €\"\nDATA ✓\n", "T.BAS");
  CHECK(loaded.program != nullptr);
  REQUIRE(loaded.diagnostics.size() == 1);
  CHECK_CONTAINS(test::all_errors(loaded), "T.BAS:2:7: warning: the PC's character set has no U+20AC");
  CHECK_CONTAINS(test::all_errors(loaded), "'?'. If this is a DOS file");
}

TEST_CASE("control characters in a bad line do not reach the terminal") {
  CHECK(errors_of("x = ) '\x1B[2J").find('\x1B') == std::string::npos);
}
