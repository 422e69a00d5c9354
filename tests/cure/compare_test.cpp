#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

// Two rings, each on a line of its own, go across the screen.
std::string rings(const std::string& first, const std::string& second) {
  return fmt::format("SCREEN 7\nFOR x = 1 TO 60\nCLS\n{}\n{}\nk$ = INKEY$\nNEXT\n", first, second);
}

const std::string red = "CIRCLE (x, 50), 20, 4", blue = "CIRCLE (x, 150), 20, 1";

struct Compare : test::Shell {
  int compare(const std::string& first, const std::string& second, const std::string& options = "") {
    write("A.BAS", first);
    write("B.BAS", second);
    return run("retrace compare A.BAS B.BAS " + options);
  }
};

}  // namespace

TEST_CASE_METHOD(Compare, "neither the speed nor the order of drawing makes pictures differ") {
  CHECK(compare(rings(red, blue), rings(blue, red + ": FOR i = 1 TO 2000: NEXT")) == 0);
  CHECK_THAT(out, ContainsSubstring("draw the same pictures") && ContainsSubstring("% slower"));
  CHECK_FALSE(exists(path() / "difference.png"));
}

TEST_CASE_METHOD(Compare, "one pixel in one picture is found, with the line on each side") {
  const auto dot = [](int colour) { return fmt::format("IF x = 40 THEN PSET (300, 9), {}", colour); };
  CHECK(compare(rings(red, dot(2)), rings(dot(3), red)) == 1);
  CHECK_THAT(out, ContainsSubstring("1 pixel differs, the first at (300, 9)") &&
                      ContainsSubstring("A.BAS:5  " + dot(2)) && ContainsSubstring("B.BAS:4  " + dot(3)));
  CHECK(read("difference.png").starts_with("\x89PNG"));
  CHECK(compare(rings(red, ""), rings(red, dot(2))) == 1);
  CHECK_THAT(out, ContainsSubstring("1 pixel differs"));
  CHECK(compare(rings(red, dot(2)), rings(red, "")) == 1);
  CHECK_THAT(out, ContainsSubstring("1 pixel differs"));
}

TEST_CASE_METHOD(Compare, "a picture from an earlier comparison is not replaced") {
  write("difference.png", "mine");
  CHECK(compare(rings(red, blue), rings(red, red)) == 1);
  CHECK(read("difference.png") == "mine");
  CHECK(exists(path() / "difference-2.png"));
}

TEST_CASE_METHOD(Compare, "a changed palette, a hidden page and an early end are differences") {
  const auto [change, finding] = GENERATE(table<std::string, std::string>({
      {"IF x = 30 THEN PALETTE 4, 2", "PALETTE 4, 2"},
      {"IF x = 1 THEN PCOPY 0, 1: SCREEN , , 1, 0", "on a page that it does not show"},
      {"IF x = 30 THEN END", "B.BAS draws nothing new"},
  }));
  CAPTURE(change);
  CHECK(compare(rings(red, ""), rings(red, change)) == 1);
  CHECK_THAT(out, ContainsSubstring(finding));
}

TEST_CASE_METHOD(Compare, "a program that moves by the clock is said to") {
  const std::string ring = "CIRCLE ((TIMER - t0) * 90, 50), 20";
  CHECK(compare("t0 = TIMER\n" + rings(ring, ""), "t0 = TIMER\n" + rings(ring, "FOR i = 1 TO 2000: NEXT")) ==
        1);
  CHECK_THAT(out, ContainsSubstring("A.BAS moves by the clock"));
}

TEST_CASE_METHOD(Compare, "keys and replays take both programs past their title screens") {
  const std::string title = "PRINT \"Press a key\"\nWHILE INKEY$ = \"\": WEND\n";
  CHECK(compare(title + rings(red, blue), title + rings(red, red), "--seconds 2") == 0);
  CHECK_THAT(out, ContainsSubstring("give them --keys or --replay"));
  CHECK(run("retrace compare A.BAS B.BAS --keys a") == 1);
  REQUIRE(run("retrace run A.BAS --headless --keys a --record-input keys.json") == 0);
  CHECK(run("retrace compare A.BAS B.BAS --replay keys.json") == 1);
  CHECK(run("retrace compare A.BAS A.BAS --replay keys.json") == 0);
}

TEST_CASE_METHOD(Compare, "a port is compared with its BASIC, and its own line is named") {
  write("A.BAS", rings(red, blue));
  REQUIRE(run("retrace port A.BAS -o a.cpp") == 0);
  CHECK(run("RETRACE_CACHE=cache retrace compare A.BAS a.cpp") == 0);
  write("B.BAS", rings(red, "CIRCLE (x, 150), 21, 1"));
  CHECK(run("RETRACE_CACHE=cache retrace compare B.BAS a.cpp") == 1);
  CHECK_THAT(out, ContainsSubstring("a.cpp:") && ContainsSubstring("CIRCLE({x, 150}, 20, 1);"));
}
