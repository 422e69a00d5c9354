#include "porter/porting.hpp"

using namespace std::string_literals;
using test::cpp_of;

TEST_CASE("a port keeps the names, comments, blank lines and order") {
  CHECK(cpp_of(R"(' A ball
CONST Floor = 180 ' pixels
SCREEN 7

DO UNTIL INKEY$ <> ""
  speed = speed + .5: y% = y% + speed ' it falls
  IF y% > Floor THEN speed = -speed
  GOSUB Ball
LOOP
END

' Draws it
Ball:
  CIRCLE (160, y%), 9, , , , 5 / 6
RETURN
)") == R"(// A ball
#include <retrace/basic.hpp>
using namespace qb;
namespace program {
constexpr Integer Floor = 180;  // pixels
Single speed;
Integer y;
void Ball();
void main() {
  SCREEN(7);

  while (INKEY() == "") {
    speed = speed + .5_s;
    y = y + speed;  // it falls
    if (y > Floor) speed = -speed;
    GOSUB(Ball);
  }
  END();
}

// Draws it
void Ball() {
  CIRCLE({160, y}, 9, _, _, _, 5_s / 6);
}
}  // namespace program
int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
)");
}

TEST_CASE("statements and operators become their C++") {
  const auto [source, cpp] = GENERATE(table<std::string, std::string>({
      {"n = n + 1 AND 3", "n = (n + 1) & 3;"},
      {"x = a * b MOD c * d", "x = a * b % (c * d);"},
      {"x = -a ^ 2 \\ b", "x = IDIV(-POW(a, 2), b);"},
      {"x = NOT a = b", "x = ~(a == b);"},
      {"x = 200 * 200", "x = 200_i * 200;"},
      {"DEF SEG = &HA000", "DEF_SEG(0xA000_h);"},
      {"LINE -STEP(1, 2), , bf", "LINE(_, STEP({1, 2}), _, BF);"},
      {"B = 1: LINE -(1, 2), B, B", "LINE(_, {1, 2}, B, qb::B);"},
      {"PRINT a; b, c = d;", "PRINT << a << b << COMMA << (c == d) << SEMI;"},
      {"x = RND - RND", "const auto t1 = RND();\n    x = t1 - RND();"},
      {"PSET (RND, RND)", "PSET({RND(), RND()});"},
      {"OPTION BASE 1\nDIM a(n, 0 TO 2)", "DIM(a, {1, n}, {0, 2});"},
      {"'$DYNAMIC\nDIM a(5)", "DIM(a, 5);"},
      {"10 GOTO 10", "line_10:\n  GOTO(line_10);"},
      {"class = 1: a = 1: a$ = \"\": a.b = 1", "Single class_, a, a_b;\nString a_str;"},
      {"DO: LOOP UNTIL a = b", "do {} while (a != b);"},
      {"DO UNTIL a% < 1 OR (k$ = \"q\" AND x > 0): LOOP", "while ((a >= 1) & ((k != \"q\") | (x <= 0))) {}"},
      {"DO: LOOP UNTIL done OR a = b", "while (!(done | (a == b)));"},
      {"IF a > 1 THEN IF b OR c THEN BEEP", "if (a > 1 && (b | c)) BEEP();"},
      {"IF a THEN IF b THEN BEEP ELSE CLS", "if (a) {\n    if (b) {"},
  }));
  CHECK_CONTAINS(cpp_of(source), cpp);
}

TEST_CASE("a parameter is a plain value wherever nothing could tell") {
  const auto [source, cpp] = GENERATE(table<std::string, std::string>({
      {"s x%, y%\nSUB s (a%, b%)\na% = b%", "void s(Integer& a, Integer b) {"},
      {"s x%, x%\nSUB s (a%, b%)\na% = b%", "void s(Integer& a, const Integer& b) {"},
      {"DIM SHARED g, h\ns g, h\nSUB s (a, b)\ng = a + b", "void s(const Single& a, Single b) {"},
      {"s 1\ns (x)\nSUB s (a)\na = 0", "void s(Single a);"},
      {"s x\ns 1\nSUB s (a)\na = 0", "void s(Single& a);\nvoid s(Single&& a) { s(a); }"},
      {"s x\ns (x)\ns x + 1\nSUB s (a)\na = 0", "s(x);\n  s(Single(x));\n  s(x + 1);"},
      {"DIM SHARED a(1), g\ns a(1)\nSUB s (b)\ng = b", "  s(a(1));"},
  }));
  CHECK_CONTAINS(cpp_of(source + "\nEND SUB"), cpp);
}

TEST_CASE("a condition with temporaries needs no lambda") {
  const auto [source, cpp] = GENERATE(table<std::string, std::string>({
      {"IF RND < RND THEN BEEP", "if (const auto t1 = RND(); t1 < RND()) BEEP();"},
      {"IF RND < RND THEN x = RND - RND", "const auto t2 = RND();"},
      {"DO: LOOP UNTIL RND < RND", "while (true) {\n    if (const auto t1 = RND(); t1 < RND()) break;"},
      {"IF RND - RND < RND THEN BEEP", "const auto t2 = t1 - RND();\n    if (t2 < RND()) BEEP();\n  }"},
      {"ON ERROR GOTO 1\nIF a(i) < 1 / x THEN BEEP\n1 RESUME",
       "TRY_IF_AFTER(const auto t1 = a(i), t1 < 1 / x)"},
  }));
  CHECK_CONTAINS(cpp_of(source), cpp);
}

TEST_CASE("a comment goes where its statement goes, or goes with it") {
  CHECK_CONTAINS(cpp_of(R"(' Title

' Whole numbers are quicker
DEFINT A-Z

' The procedures
DECLARE SUB b () ' draws
DECLARE SUB a ()

' Large arrays
'$DYNAMIC

CLS
SUB a: END SUB
SUB b: END SUB
)"),
                 R"(// Title

#include <retrace/basic.hpp>
using namespace qb;
namespace program {
// The procedures
void b();  // draws
void a();
void main() {
  CLS();
)");
}

TEST_CASE("opening a serial port is a warning") {
  const auto loaded = retrace::language::load_text("CLS\nOPEN \"com1:300\" FOR RANDOM AS #1", "T.BAS");
  CHECK(loaded.program != nullptr);
  CHECK_CONTAINS(test::all_errors(loaded), "T.BAS:2:1: warning: Retrace has no serial ports");
}

TEST_CASE("strings and comments stay text") {
  CHECK_CONTAINS(cpp_of("PRINT \"*/ \\ ?\?/\x01\""), R"("*/ \\ ?\?/\001")");
  CHECK_CONTAINS(cpp_of("' C:\\ \nCLS"), "// C:\\ //\n");
  CHECK_CONTAINS(cpp_of("CLS ' what?\?/\nCLS"), "// what?\?/ //\n");
  CHECK_CONTAINS(cpp_of("PRINT \"a\0b\"\n"s + test::repeated("CLS\n", 30)), R"(Text("\141\000\142", 3))");
  const auto loaded = retrace::language::load_text("CLS", "it's \"odd\"\\\n.bas");
  CHECK_CONTAINS(retrace::porter::port(*loaded.program, {.with_lines = true}),
                 R"(#line 1 "it's \"odd\"\\\012.bas")");
}

TEST_CASE("machinery appears only where a program needs it") {
  const auto has = [](const std::string& source, const char* word) {
    return cpp_of(source).find(word) != std::string::npos;
  };
  CHECK_FALSE(has("GOSUB a\nEND\na: IF x THEN GOTO b\nx = 1\nb: RETURN", "Label"));
  CHECK(has("a: GOSUB b\nEND\nb: IF x THEN GOTO a\nRETURN", "Label::b"));
  CHECK_FALSE(has("ON ERROR GOTO h\nCLS\nEND\nh: END", "TRY"));
  CHECK_FALSE(has("ON ERROR GOTO h\nCLS\na: END\nh: RESUME a", "TRY"));
  CHECK(has("ON ERROR GOTO h\nCLS\nEND\nh: RESUME NEXT", "TRY(CLS());"));
  const std::string stretch = "ON ERROR GOTO h\nSCREEN 9\nON ERROR GOTO 0\nCLS\nEND\nh: RESUME NEXT";
  CHECK(has(stretch, "TRY(SCREEN(9));\n  ON_ERROR_GOTO_0();\n  CLS();"));
  CHECK(has("ON ERROR GOTO h\nIF x THEN 1\n" + stretch + "\n1 BEEP", "TRY(BEEP());"));
  CHECK(has("ON ERROR GOTO h\nh: RESUME NEXT", "TRY(RESUME_NEXT());"));
  CHECK_FALSE(has("FOR i = 1 TO 2\nGOTO a\na: NEXT", "ForLoop"));
  CHECK(has("GOTO a\nFOR i = 1 TO 2\na: NEXT", "ForLoop"));
  CHECK_FALSE(has("x = 1\nSUB s\ny = 1\nEND SUB", "main_module"));
  CHECK(has("x = 1\nSUB s\nx = 1\nEND SUB", "main_module"));
}

TEST_CASE("operands are put in order only where it can show") {
  const std::string sum = "DIM a(3)\nx = a(i) + 1 / z\n";
  CHECK_CONTAINS(cpp_of(sum), "x = a(i) + 1 / z;");
  CHECK_CONTAINS(cpp_of(sum, {.with_lines = true}), "const auto t1 = a(i);");
  CHECK_CONTAINS(cpp_of("ON ERROR GOTO 1\n" + sum + "1 END"), "const auto t1 = a(i);");
  CHECK_CONTAINS(cpp_of("IF INKEY$ = CHR$(k) THEN END"), "if (INKEY() == CHR(k))");
  const std::string call = "x = F + 1 \\ z\nFUNCTION F\n";
  CHECK_CONTAINS(cpp_of(call + "F = 1\nEND FUNCTION"), "x = F() + IDIV(1, z);");
  CHECK_CONTAINS(cpp_of(call + "BEEP\nEND FUNCTION"), "const auto t1 = F();");
}

TEST_CASE("an operand gets a temporary only if the FUNCTION after it can change it") {
  const auto port = [](const std::string& argument, const std::string& strobe) {
    return cpp_of("DIM SHARED seen\nBall " + argument + ", b\nSUB Ball (x, y)\nx = x + 1: y = y + 1\n" +
                  "LINE (x + 1, y)-(x + 3, y), Strobe\nEND SUB\nFUNCTION Strobe STATIC\n" + strobe +
                  "\nStrobe = n\nEND FUNCTION");
  };
  const std::string plain = "LINE({x + 1, y}, {x + 3, y}, Strobe());";
  CHECK_CONTAINS(port("seen", "n = n + 1"), plain);
  CHECK_CONTAINS(port("a", "seen = seen + 1"), plain);
  const std::string ordered = port("seen", "seen = seen + 1");
  CHECK_CONTAINS(ordered, "const auto t1 = x + 1;");
  CHECK(ordered.find("= y;") == std::string::npos);
}

TEST_CASE("the adapter is a VGA from the start if the program surely needs one") {
  const auto [source, vga] = GENERATE(table<std::string, bool>({
      {"SCREEN 9: SCREEN , , 1: OUT &H3C4, 2", false},
      {"CONST Mode = 7\nSCREEN Mode", false},
      {"SCREEN 13", true},
      {"SCREEN mode", false},
      {"OUT &H3C8, 0", true},
      {"port = 969: x = INP(port)", true},
      {"' adapter: vga\nSCREEN 9", true},
      {"' Adapter: EGA\nSCREEN 12", false},
  }));
  CHECK((cpp_of(source).find(".adapter = \"vga\"") != std::string::npos) == vga);
}
