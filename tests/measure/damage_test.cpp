#include <fmt/format.h>

#include <sstream>

#include "measure/observed.hpp"

namespace {

using retrace::Damage;
using test::Observed;

constexpr int box_pixels = 30 * 100;

// In a loop, D draws a box, E erases it, and M moves it.
std::string animation(int mode, const std::string& loop) {
  std::string source = fmt::format("SCREEN {}: p = 0\nDO\n", mode);
  std::istringstream steps(loop);
  for (std::string step; std::getline(steps, step, '|');) {
    source += step == "D"   ? "LINE (x, 50)-STEP(29, 99), 1, BF"
              : step == "E" ? "LINE (x, 50)-STEP(29, 99), 0, BF"
              : step == "M" ? "x = (x + 1) MOD 280"
                            : step;
    source += '\n';
  }
  return source + "LOOP\n";
}

const auto erasing_loops = [] {
  return Catch::Generators::values<std::string>({
      "CLS|M|D|k$ = INKEY$",
      "E|M|D|k$ = INKEY$",
      "D|E|M|k$ = INKEY$",
      "D|FOR i = 1 TO 500: NEXT|E|M|k$ = INKEY$",
      "CLS|k$ = INKEY$|M|D",
      "E|M|D|t = TIMER: WHILE TIMER = t: WEND",
      "E|SOUND 440, .5|M|D|SOUND 880, .5",
      "D|E|M",
      "CLS|M|D",
  });
};

}  // namespace

TEST_CASE("the damaged frames of a one-page eraser are those that a count of pixels finds") {
  const int mode = GENERATE(1, 2, 7, 9);
  const std::string loop = GENERATE(erasing_loops());
  CAPTURE(mode, loop);
  const Observed run(animation(mode, loop));
  CHECK_FALSE(run.frames_without(box_pixels).empty());
  CHECK(run.frames_called_damaged() == run.frames_without(box_pixels));
  CHECK(run.measurement.count(Damage::late_flip) == 0);
  CHECK(run.measurement.repeated() == run.repeats);
}

TEST_CASE("the flicker cure leaves each frame whole, and the box on the move") {
  const std::string loop = GENERATE(erasing_loops());
  CAPTURE(loop);
  const Observed run(animation(7, loop), {.cures = "flicker"});
  CHECK(run.frames_without(box_pixels).empty());
  CHECK(run.pictures.size() > 25);
  CHECK(run.measurement.damaged() == 0);
}

TEST_CASE("a late flip is counted as the pixels show it, and either cure mends it") {
  const std::string source = animation(7, "SCREEN , , p, 1 - p|CLS|M|D|p = 1 - p|k$ = INKEY$");
  const Observed run(source);
  CHECK(run.frames_without(box_pixels).size() > 20);
  CHECK(run.frames_called_damaged() == run.frames_without(box_pixels));
  CHECK(run.measurement.count(Damage::erased) == 0);
  REQUIRE_FALSE(run.measurement.at_work.empty());
  CHECK(run.measurement.at_work.front().number == 4);

  const Observed cured(source, {.cures = GENERATE("flip", "flicker")});
  CHECK(cured.frames_without(box_pixels).empty());
  CHECK(cured.pictures.size() > 90);
}

TEST_CASE("the usual ways round flicker have no damage") {
  const std::string loop = GENERATE("WAIT &H3DA, 8, 8: WAIT &H3DA, 8|E|M|D",
                                    "SCREEN , , p, 1 - p|WAIT &H3DA, 8, 8: WAIT &H3DA, 8|CLS|M|D|p = 1 - p",
                                    "SCREEN , , 1, 0|CLS|M|D|PCOPY 1, 0|k$ = INKEY$");
  CAPTURE(loop);
  const Observed run(animation(7, loop));
  // PCOPY may tear the box in the middle of a row.
  CHECK(std::all_of(run.lit.begin() + 5, run.lit.end(),
                    [](auto lit) { return std::abs(lit - box_pixels) <= 1; }));
  CHECK(run.measurement.damaged() == 0);
}

TEST_CASE("a frame is torn if its top and bottom show the bar in different places") {
  const auto [wait, tears] = GENERATE(table<std::string, bool>(
      {{"FOR i = 1 TO 1500: NEXT", true}, {"WAIT &H3DA, 8, 8: WAIT &H3DA, 8", false}}));
  const Observed run(animation(7, wait + "|x = (x + 8) MOD 280|LINE (x, 100)-STEP(7, 99), 0, BF|"
                                         "LINE ((x + 32) MOD 280, 100)-STEP(7, 99), 1, BF|k$ = INKEY$"));
  const int bent = static_cast<int>(std::ranges::count_if(run.pictures, [](const auto& pixels) {
    return !std::equal(pixels.end() - 320, pixels.end(), pixels.begin() + 100 * 320L);
  }));
  CAPTURE(wait, bent, run.measurement.torn());
  CHECK((bent > 10) == tears);
  CHECK((run.measurement.torn() > 10) == tears);
}

TEST_CASE("a palette that changes under the beam makes bands, and one that waits for the retrace does not") {
  const std::string fade = "c = (c + 1) MOD 16|PALETTE 0, c|k$ = INKEY$";
  CHECK(Observed(animation(7, fade)).measurement.banded() > 100);
  CHECK(Observed(animation(7, "WAIT &H3DA, 8, 8: WAIT &H3DA, 8|" + fade)).measurement.banded() == 0);
}

TEST_CASE("several things that are erased one by one are damaged only while one is missing") {
  const Observed run(animation(9,
                               "FOR n = 0 TO 2|LINE (x, 100 * n)-STEP(29, 79), 0, BF|"
                               "LINE (x + 1, 100 * n)-STEP(29, 79), 1 + n, BF|NEXT|x = x + 1|k$ = INKEY$"));
  CHECK(run.frames_without(3 * 30 * 80).size() > 10);
  CHECK(run.frames_called_damaged() == run.frames_without(3 * 30 * 80));
}

TEST_CASE("text flickers too, and is cured") {
  const std::string source =
      animation(0, "CLS|x = x MOD 60 + 1|FOR y = 5 TO 20: LOCATE y, x: PRINT \"#####\": NEXT|k$ = INKEY$");
  const Observed cured(source, {.cures = "flicker"});
  const std::ptrdiff_t whole = cured.lit.back();
  CHECK(cured.frames_without(whole).empty());
  const Observed run(source);
  CHECK(run.frames_called_damaged().size() == Approx(run.frames_without(whole).size()).epsilon(0.1));
}

TEST_CASE("a picture that is only built up is not damaged, and the cure lets it grow") {
  const std::string loop = GENERATE("PSET (RND * 640, RND * 350), RND * 15",
                                    "CIRCLE (RND * 640, RND * 350), 50, RND * 15|k$ = INKEY$",
                                    "LINE (RND * 640, RND * 350)-STEP(90, 90), RND * 15, BF|k$ = INKEY$",
                                    "x = x + 1|PSET (RND * 640, RND * 350)|LOCATE 1, 1: PRINT x");
  CAPTURE(loop);
  CHECK(Observed(animation(9, loop)).measurement.damaged() == 0);
  CHECK(Observed(animation(9, loop), {.cures = "flicker"}).pictures.size() > 100);
}

TEST_CASE("a slow eraser that gives no sign cannot be told, and is not frozen") {
  const std::string source = animation(9, "CLS|FOR i = 1 TO 1500: LINE (i / 4, 0)-STEP(0, 300): NEXT");
  CHECK_FALSE(Observed(source, {.seconds = 4}).measurement.damaged().has_value());
  CHECK(Observed(source, {.cures = "flicker", .seconds = 4}).pictures.size() > 100);
}

TEST_CASE("with the flicker cure, a page that is cleared for good is shown") {
  const std::string ending = GENERATE("END", "SLEEP 1: DO: LOOP", "DO: LOOP UNTIL INKEY$ <> \"\"");
  const Observed run("SCREEN 7\nFOR x = 1 TO 50: CLS: CIRCLE (x, 90), 40: k$ = INKEY$: NEXT\nCLS\n" + ending,
                     {.cures = "flicker"});
  CHECK(run.pictures.size() > 10);
  CHECK(run.lit.back() == 0);
}
