// A typical mistake gets a short message that shows the right form.
#include <fmt/format.h>

#include <algorithm>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

struct Slip {
  const char* statement;
  const char* advice;
  const char* header = "new";
};

// clang-format off
constexpr Slip slips[] = {
    {"LINE(0, 0, 10, 10)", "LINE({x1, y1}, {x2, y2}"},
    {"LINE(i, i, x, x, 4, BF)", "LINE({x1, y1}, {x2, y2}"},
    {"LINE({0, 0}, {9, 9}, BF)", "_ for no colour"},
    {"LINE({9, 9}, 4)", "LINE(_, {x2, y2}"},
    {"PSET(i, x, 4)", "PSET({x, y}"},
    {"PRESET(x, 2)", "PRESET({x, y}"},
    {"PSET(STEP(1, 2))", "STEP({dx, dy})"},
    {"i = POINT({1, 2})", "POINT(x, y)"},
    {"CIRCLE(160, 100, 50)", "CIRCLE({x, y}"},
    {"PAINT(1, 2, 4)", "PAINT({x, y}"},
    {"GET(0, 0, 9, 9, a)", "GET({x1, y1}"},
    {"PUT(0, 0, a, XOR)", "PUT({x, y}"},
    {"VIEW(0, 0, 9, 9)", "VIEW({x1, y1}"},
    {"WINDOW(0, 0, 9, 9)", "WINDOW({x1, y1}"},
    {R"(PRINT("hi"))", "PRINT << text"},
    {R"(PRINT("score", i))", "PRINT << text"},
    {"PRINT(i, x)", "PRINT << a << b"},
    {"PRINT(s)", "PRINT << text"},
    {R"(WRITE("hi"))", "WRITE << text"},
    {R"(PRINT.USING("##", i))", "USING(format) << a"},
    {"PRINT << a", "one by one"},
    {"PRINT << TIMER", "TIMER()"},
    {R"(i = "5")", "VAL(text)"},
    {"x = s", "VAL(text)"},
    {"a(1) = INKEY()", "VAL(text)"},
    {"s = 5", "STR(n)"},
    {"s = i + 1", "STR(n)"},
    {"s += i", "STR(n)"},
    {"s = s + 1", "STR(number)"},
    {R"(s = "Score: " + i)", "STR(number)"},
    {R"(PRINT << i + " points")", "STR(number)"},
    {"if (INKEY() == 27) END()", "VAL(string)"},
    {R"(if (i != "1") END())", "VAL(string)"},
    {"x = TIMER", "TIMER()"},
    {"x = RND", "RND()"},
    {"s = INKEY", "INKEY()"},
    {"x = TIMER - x", "TIMER()"},
    {"x = RND * i", "RND()"},
    {"RANDOMIZE(TIMER)", "RANDOMIZE(TIMER())"},
    {"a[1] = 2", "a(i)"},
    {"DIM(a(10))", "DIM(a, 10)"},
    {"REDIM(x, 10)", "REDIM(a, 10)"},
    {"Array<int> b(10)", "std::vector"},
    {"FOR(n, 1, 10) {}", "FOR counts with an Integer"},
    {"SWAP(i, x)", "one type"},
    {R"(INPUT("Age", n))", "variables such as Integer"},
    {"READ(n)", "variables such as Integer"},
    {R"(OPEN("A.TXT", 1))", "FOR_INPUT"},
    {"std::string name; INPUT(name)", "reads into a String", "string"},
    {R"(PRINT << "hi" << std::endl)", "ends its line by itself", "ostream"},
    {"std::to_string(x)", "<retrace/std.hpp>", "string"},
    {"std::getline(std::cin, s)", "<retrace/std.hpp>", "iostream"},
    {R"(s = fmt::format("{}", x))", "<retrace/std.hpp>", "fmt/format.h"},
};
// clang-format on

void check_slips(const std::string& compiler) {
  test::Shell shell;
  for (const Slip& slip : slips) {
    shell.write("slip.cpp", fmt::format("#include <{}>\n#include <retrace/basic.hpp>\nusing namespace qb;\n"
                                        "Integer i; Single x; String s; Array<Integer> a(9); int n;\n"
                                        "void f() {{ {}; }}\n",
                                        slip.header, slip.statement));
    const int status =
        shell.run(compiler + " -std=c++20 -fsyntax-only -I'" RETRACE_BIN_DIR "/../include' slip.cpp");
    INFO(slip.statement << '\n' << shell.err);
    CHECK(status == 1);
    // In the first error's own line, not in some quoted source.
    const std::string from_error = shell.err.substr(std::min(shell.err.find("error:"), shell.err.size()));
    CHECK(from_error.find(slip.advice) < from_error.find('\n'));
    const bool fmt_goes_on = std::string_view(slip.header).starts_with("fmt");
    CHECK((fmt_goes_on || std::ranges::count(shell.err, '\n') < 25));
  }
}

}  // namespace

TEST_CASE("slips get short messages from the system's compiler") { check_slips("c++"); }

TEST_CASE("slips get short messages from clang") {
  if (test::Shell().run("command -v clang++") == 0) return check_slips("clang++");
  WARN("Skipped: no clang++");
}
