#include "porter/porting.hpp"
#include "support/scratch_folder.hpp"

using namespace std::string_literals;
using retrace::language::load_file;
using test::cpp_of;
using test::errors_of;

namespace {

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

TEST_CASE("a file ports the same however it was saved") {
  const std::string clean = cpp_of("x = 1\nPRINT \"Grüße ░\"; x\n");
  CHECK_CONTAINS(clean, "PRINT << \"Grüße ░\" << x;");
  const std::string variant = GENERATE(
      "x = 1\r\nPRINT \"Grüße ░\"; x\r\n"s, "x = 1\rPRINT \"Grüße ░\"; x"s,
      "x = 1\r\r\nPRINT \"Grüße ░\"; x\r\r\n"s, "x = 1\nPRINT \"Grüße ░\"; x\n\x1A\0\xFFjunk"s,
      "x = 1\nPRINT \"Grüße ░\"; x\n\0\0\0\0"s, "\xEF\xBB\xBFx = 1\nPRINT \"Grüße ░\"; x\n"s,
      "x = 1\nPRINT \"Gr\x81\xE1\x65 \xB0\"; x\n"s, utf16(u"\uFEFFx = 1\r\nPRINT \"Grüße ░\"; x\r\n", false),
      utf16(u"\uFEFFx = 1\nPRINT \"Grüße ░\"; x\n", true), "\tx\t=\t1\n print\"Grüße ░\"X\n"s,
      "x\u00A0=\u00A01\n?\u00A0\"Grüße ░\"; x\n"s, "LET x = 1\nPRINT “Grüße ░”; _\n  x\n"s);
  CHECK(cpp_of(variant) == clean);
}

TEST_CASE("CHR$(255) in a string survives being saved as UTF-8") {
  const std::string dos = "PRINT \"a\xFF\"\nDATA \xFFz,\"\xFF\"\n";
  const test::ScratchFolder folder;
  folder.write("a.bas", dos);
  const auto listed = retrace::language::list_file(folder / "a.bas").lines;
  CHECK(cpp_of(listed.at(0) + '\n' + listed.at(1)) == cpp_of(dos));
  CHECK(cpp_of(dos) != cpp_of("PRINT \"a \"\nDATA \xFFz,\"\xFF\"\n"));
  CHECK(cpp_of(dos) != cpp_of("PRINT \"a\xFF\"\nDATA  z,\"\xFF\"\n"));
}

TEST_CASE("a web page's no-break spaces are blanks in comments, and around numbers and strings of DATA") {
  CHECK(cpp_of("REM\u00A0$DYNAMIC\nDIM a(1)\nDATA\u00A0x,\u00A0-1.5\u00A0,\u00A0\"a, b\"\u00A0: CLS") ==
        cpp_of("REM $DYNAMIC\nDIM a(1)\nDATA x, -1.5 , \"a, b\" : CLS"));
}

TEST_CASE("an $INCLUDE is followed or refused, but never ignored") {
  CHECK_CONTAINS(errors_of("’$INCLUDE: ‘gone.bi’"), "File not found: $INCLUDE 'gone.bi'");
  CHECK_CONTAINS(errors_of("'$INCLUDE: “gone.bi”"), "needs a name in single quotes");
  CHECK_CONTAINS(errors_of("REM $INCLUDE: gone.bi"), "needs a name in single quotes");
}

TEST_CASE("Ctrl-Z ends a source only at the start of a line") {
  CHECK(cpp_of("REM go \x1A here\nPRINT 1\n").find("PRINT << 1") != std::string::npos);
  CHECK_CONTAINS(cpp_of("PRINT \"x\x1Ay\"\n"), R"("x\032y")");
  CHECK(cpp_of("PRINT 1\x1A\x1A") == cpp_of("PRINT 1"));
  CHECK(cpp_of("PRINT 1\r\n\x1APRINT 2\r\n") == cpp_of("PRINT 1"));
}

TEST_CASE("what QBasic's editor repairs is accepted") {
  CHECK(cpp_of("PRINT \"open") == cpp_of("PRINT \"open\""));
  CHECK(cpp_of("IF a => 1 OR a =< 2 OR a > < 3 GOTO 1\n1 END") ==
        cpp_of("IF a >= 1 OR a <= 2 OR a <> 3 THEN 1\n1 END"));
  CHECK(cpp_of("IF a THEN\n1 GO TO 001\nENDIF") == cpp_of("IF a THEN\n1 GOTO 1\nEND IF"));
  CHECK(cpp_of("SELECT CASE a\nCASE > 1\nEND SELECT") == cpp_of("SELECT CASE a\nCASE IS > 1\nEND SELECT"));
  CHECK(cpp_of("PRINT#1,a AND&HF") == cpp_of("PRINT #1, a AND &HF"));
  CHECK(cpp_of("IF a THEN b=1ELSE b=2") == cpp_of("IF a THEN b = 1 ELSE b = 2"));
  CHECK(cpp_of("DEF FN a(x) = x\ny = FN a(1)") == cpp_of("DEF FNa(x) = x\ny = FNa(1)"));
}

TEST_CASE("a file that is not text is named for what it is") {
  CHECK_CONTAINS(errors_of("\xFD\x00\xA0\x00"s), "BSAVE");
  CHECK_CONTAINS(errors_of("\xFF\x7A\x12\x0A\x00\x91"s), "GW-BASIC file is cut short at line 10");
  CHECK_CONTAINS(errors_of("\xFE\xD0\xA9"s), "GW-BASIC file is cut short before");
  CHECK_CONTAINS(errors_of("MZ\0\0\1\0\0\0x"s), "binary file");
  CHECK_CONTAINS(errors_of(utf16(u"PRINT 1\n", false)), "UTF-16 with no byte order mark");
}

TEST_CASE("$INCLUDE finds DOS paths in any case, and errors name the included file") {
  const test::ScratchFolder folder;
  folder.write("main.bas", "'$INCLUDE: 'C:\\QB\\INC\\SIZES.BI'\nPRINT Wide\n");
  folder.write("inc/Sizes.bi", "CONST Wide = 320\n");
  const auto loaded = load_file(folder / "main.bas");
  REQUIRE(loaded.program != nullptr);
  CHECK_CONTAINS(retrace::porter::port(*loaded.program), "constexpr Integer Wide = 320;");
  CHECK(loaded.program->files.back().name == folder / "inc/Sizes.bi");

  folder.write("inc/Sizes.bi", "\nCONST Wide =\n");
  CHECK_CONTAINS(test::all_errors(load_file(folder / "main.bas")), "Sizes.bi:2:13: error");
  folder.write("inc/Sizes.bi", "REM $INCLUDE: 'sizes.bi'\n");
  CHECK_CONTAINS(test::all_errors(load_file(folder / "main.bas")), "include itself");
  folder.write("main.bas", "'$INCLUDE: 'gone.bi'\n");
  CHECK_CONTAINS(test::all_errors(load_file(folder / "main.bas")), "File not found: $INCLUDE 'gone.bi'");
}
