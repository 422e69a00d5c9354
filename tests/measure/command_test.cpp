#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

struct Lab : test::Shell {
  nlohmann::json measure(const std::string& arguments) {
    REQUIRE(run("retrace lab measure " + arguments + " --json m.json") == 0);
    return nlohmann::json::parse(read("m.json"));
  }

  // A box, and the lines that move it.
  void write_box(const std::string& lines) const {
    write("T.BAS",
          "SCREEN 7\nt0 = TIMER\nDO\nold = x\n" + lines +
              "\nLINE (old MOD 280, 80)-STEP(29, 29), 0, BF\nLINE (x MOD 280, 80)-STEP(29, 29), 12, BF\n"
              "LOOP UNTIL INKEY$ = \"q\"\n");
  }
};

const std::string lessons = RETRACE_SOURCE_DIR "/samples/course/";

}  // namespace

TEST_CASE_METHOD(Lab, "it finds what sets how fast things move") {
  const auto [lines, pacer] = GENERATE(table<std::string, std::string>({
      {"x = x + 1", "cpu"},
      {"x = x + 1: FOR i = 1 TO 5000: NEXT", "cpu"},
      {"x = x + 1: LOCATE 1, 1: PRINT INT(TIMER - t0)", "cpu"},
      {"x = x + 1: IF TIMER > t0 + 60 THEN END", "cpu"},
      {"RANDOMIZE TIMER: x = x + RND * 2", "cpu"},
      {"x = x + 1: IF x = 50 THEN SLEEP 1", "cpu"},
      {"x = (TIMER - t0) * 70", "timer"},
      {"x = x + ((TIMER - t0) * 70 - x) / 30", "timer"},
      {"x = (TIMER - t0) * 70: WAIT &H3DA, 8, 8: WAIT &H3DA, 8", "timer"},
      {"x = x + 1: t = TIMER: DO: k$ = INKEY$: LOOP WHILE TIMER < t + .1", "timer"},
      {"x = x + 1: WAIT &H3DA, 8, 8: WAIT &H3DA, 8", "retrace"},
      {"x = x + 1: WHILE INP(&H3DA) AND 8: WEND: DO: LOOP UNTIL INP(&H3DA) AND 8", "retrace"},
      {"x = x + 1: SOUND 440, 1", "sound"},
      {"x = x + 1: PLAY \"MF L32 C\"", "sound"},
      {"x = 100", "none"},
  }));
  CAPTURE(lines);
  write_box(lines);
  CHECK(measure("T.BAS --seconds 3")["paced_by"] == pacer);
}

TEST_CASE_METHOD(Lab, "a run that shows too little gets the reason, and no clean bill") {
  const auto [source, reason] = GENERATE(table<std::string, std::string>({
      {"SCREEN 7: ERROR 5", "an error stopped the program"},
      {"INPUT a$", "it waited for input. Give it --keys"},
      {"SCREEN 7, , 1, 0\nDO: CLS: x = x + 1: PSET (x, 9): LOOP WHILE INKEY$ = \"\"", "it showed nothing"},
  }));
  write("T.BAS", source);
  const std::string command = GENERATE("lab measure T.BAS", "run T.BAS --quiet --measure", "cure T.BAS");
  CAPTURE(source, command);
  run("retrace " + command + " --seconds 1");
  CHECK_THAT(out, ContainsSubstring("Cannot tell, as " + reason) && !ContainsSubstring("None is needed"));
}

TEST_CASE_METHOD(Lab, "the stutter of the lesson on the tick is named, and the palette lesson has no fault") {
  CHECK(measure(lessons + "05-tick.bas --seconds 3")["stutters"] == true);
  CHECK_THAT(out, ContainsSubstring("TIMER stands still for 55 ms"));
  CHECK(measure(lessons + "08-palette.bas --seconds 3")["banded"] == 0);
  CHECK_THAT(out, ContainsSubstring("None is needed") && !ContainsSubstring("are torn"));
}

TEST_CASE_METHOD(Lab, "a few quick loops at the start are not taken for the program's") {
  write("T.BAS",
        "SCREEN 13\nFOR i = 1 TO 9: PSET (i, 0): k$ = INKEY$: NEXT\nDO: PSET (RND * 320, RND * 200): LOOP");
  CHECK(measure("T.BAS --seconds 2")["loops_per_second"].is_null());
}

TEST_CASE_METHOD(Lab, "the last lesson is found to flicker and to race, and its repair to do neither") {
  const auto before = measure(lessons + "12-repair.bas --seconds 3");
  CHECK(before["damaged"] > 60);
  CHECK(before["paced_by"] == "cpu");
  CHECK(before["cure"] == "flicker");
  CHECK(before["lines_at_work"][0]["text"] == "CLS");
  CHECK_THAT(out,
             ContainsSubstring("+  CALL ShowPicture") && ContainsSubstring("12-repair.bas:10  FOR delay"));

  CHECK(measure(lessons + "12-repair.bas --seconds 3 --cure flicker")["damaged"] == 0);
  const auto after = measure(lessons + "12-repaired.bas --seconds 3");
  CHECK(after["damaged"] == 0);
  CHECK(after["repeated"] < 3);
  CHECK(after["paced_by"] == "retrace");
}

TEST_CASE_METHOD(Lab, "the verdict is the same in BASIC, compiled and not, and names lines of C++") {
  const std::string basic = "retrace run " + lessons + "02-flicker.bas --quiet --seconds 1 --measure";
  REQUIRE(run(basic) == 0);
  const std::string interpreted = out;
  CHECK_THAT(interpreted, ContainsSubstring("erased and redrawn") &&
                              ContainsSubstring("02-flicker.bas:8  CLS") &&
                              ContainsSubstring("retrace cure"));
  REQUIRE(run("RETRACE_CACHE=cache " + basic + " --compile") == 0);
  CHECK(out == interpreted);
  REQUIRE(run("flicker --quiet --seconds 1 --measure") == 0);
  CHECK_THAT(out, ContainsSubstring("erased and redrawn") && ContainsSubstring("02-flicker.cpp:") &&
                      ContainsSubstring("CLS();"));
}

TEST_CASE_METHOD(Lab, "it changes none of the user's files, and an error ends it with a verdict so far") {
  write("SCORE.DAT", "100");
  write("T.BAS", "OPEN \"SCORE.DAT\" FOR OUTPUT AS 1: CLOSE\nOPEN \"NEW.DAT\" FOR OUTPUT AS 1\nERROR 5\n");
  CHECK(run("retrace lab measure T.BAS") == 1);
  CHECK_THAT(err, ContainsSubstring("T.BAS:3: error 5"));
  CHECK_THAT(out, ContainsSubstring("until an error stopped it"));
  CHECK(read("SCORE.DAT") == "100");
  CHECK_FALSE(exists(path() / "NEW.DAT"));
}

TEST_CASE_METHOD(Lab, "the report has plots, the worst frame and both films, and the source stays text") {
  write("<b>.BAS",
        "SCREEN 7\nDO\nCLS ' <script>\nx = x + 1: CIRCLE (x MOD 300, 90), 50\nLOOP UNTIL INKEY$ > \"\"\n");
  REQUIRE(run("retrace lab measure '<b>.BAS' --seconds 1 --report r.html") == 0);
  const std::string page = read("r.html");
  CHECK_THAT(page, ContainsSubstring("The worst frame") && ContainsSubstring("<polyline") &&
                       ContainsSubstring("alt=\"As it is") &&
                       ContainsSubstring("alt=\"With --cure flicker") && ContainsSubstring("&lt;script&gt;"));
  CHECK_THAT(page, !ContainsSubstring("<script>") && !ContainsSubstring("<b>"));
}

TEST_CASE_METHOD(Lab, "bad usage is named, and nothing is written") {
  const auto [arguments, complaint] = GENERATE(table<std::string, std::string>({
      {"", "needs a BASIC file"},
      {"MISSING.BAS", "MISSING.BAS"},
      {"game.cpp", "retrace run game.cpp --measure"},
      {"T.BAS --json T.BAS", "would replace the source"},
      {"T.BAS --report m.json", "--report m.json"},
      {"T.BAS --json m --report m", "the same file"},
      {"T.BAS --json m.json --cure jitter", "'jitter' is not"},
      {"T.BAS --json m.json --fast", "--fast"},
  }));
  CAPTURE(arguments);
  write("T.BAS", "CLS\n");
  CHECK(run("retrace lab measure " + arguments) == 2);
  CHECK_THAT(err, ContainsSubstring(complaint));
  CHECK(read("T.BAS") == "CLS\n");
  CHECK_FALSE(exists(path() / "m.json"));
}
