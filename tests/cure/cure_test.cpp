// The edited programs are judged by a count of lit pixels, and not by the measurement that chose the edit.
#include <fmt/format.h>

#include "measure/observed.hpp"
#include "support/shell.hpp"

namespace {

using test::Observed;

constexpr int box_pixels = 30 * 100;
const std::string draw_box = "LINE (x, 50)-STEP(29, 99), 1, BF\n",
                  erase_box = "LINE (x, 50)-STEP(29, 99), 0, BF\n", move_box = "x = (x + 1) MOD 280\n";

std::string while_loop(int mode, const std::string& round) {
  return fmt::format("SCREEN {}\nWHILE INKEY$ = \"\"\n{}WEND\n", mode, round);
}

const std::string flickering_box = while_loop(7, "CLS\n" + move_box + draw_box);

struct Cure : test::Shell {
  int attempt(const std::string& source, const std::string& options = "") {
    write("T.BAS", source);
    remove(path() / "S.BAS");
    const int status = run("retrace cure T.BAS -o S.BAS --seconds 3 " + options);
    CHECK(read("T.BAS") == source);
    CHECK(exists(path() / "S.BAS") == (status == 0));
    return status;
  }

  std::string cured(const std::string& source, const std::string& options = "") {
    const int status = attempt(source, options);
    INFO(out << err);
    REQUIRE(status == 0);
    return read("S.BAS");
  }
};

double loops_per_second(const std::string& source, const char* cpu) {
  return Observed(source, {.cpu = cpu, .seconds = 5}).measurement.loops_per_second.value();
}

}  // namespace

TEST_CASE_METHOD(Cure, "an edit at least halves the frames that lack part of the box, and the box moves on") {
  const std::string delay = "FOR i = 1 TO 500: NEXT\n";
  const auto [source, step] = GENERATE_COPY(table<std::string, std::string>({
      {flickering_box, "page"},
      {while_loop(9, "CLS\n" + move_box + draw_box + delay), "page"},
      {while_loop(7, "SCREEN , , p, 1 - p\nCLS\n" + move_box + draw_box + "p = 1 - p\n"), "a ring of pages"},
      {while_loop(1, erase_box + move_box + draw_box + delay), "wait for the retrace"},
      {while_loop(1, draw_box + erase_box + move_box + "FOR i = 1 TO 60: y = SIN(i): NEXT\n"),
       "erase just before redrawing"},
      {while_loop(2, "CLS\n" + move_box + "FOR i = 1 TO 60: y = SIN(i): NEXT\n" + draw_box),
       "erase just before redrawing"},
  }));
  CAPTURE(source);
  const std::string edited = cured(source);
  CAPTURE(edited);
  CHECK_THAT(out, ContainsSubstring(step) && ContainsSubstring("+++ S.BAS"));
  const Observed before(source), after(edited);
  CHECK(before.frames_without(box_pixels).size() > 10);
  CHECK(2 * after.frames_without(box_pixels).size() <= before.frames_without(box_pixels).size());
  CHECK(after.pictures.size() > 30);
  CHECK(run("retrace compare T.BAS S.BAS --seconds 2") == 0);
}

TEST_CASE_METHOD(Cure, "a clock in place of an empty loop keeps the old speed on a faster PC") {
  const std::string source = "SCREEN 8\nFOR x = 0 TO 639\nFOR d = 1 TO 2000: NEXT\nPSET (x, 100), 14\nNEXT\n";
  const std::string edited = cured(source);
  CHECK_THAT(edited, ContainsSubstring("' FOR d = 1 TO 2000: NEXT"));
  const auto pixels_in_200_frames = [](const std::string& program, const char* cpu) {
    const Observed run(program, {.cpu = cpu, .seconds = 5});
    return run.lit.at(260) - run.lit.at(60);
  };
  const auto usual = pixels_in_200_frames(source, "486");
  CHECK(Observed(source, {.cpu = "p3"}).lit.back() > 3 * usual);
  for (const char* cpu : {"486", "p3"})
    CHECK(pixels_in_200_frames(edited, cpu) == Approx(usual).epsilon(0.05));
}

TEST_CASE_METHOD(Cure, "a cure for flicker also keeps the speed, and its result needs no further edit") {
  const std::string source = while_loop(7, "CLS\n" + move_box + draw_box + "FOR i = 1 TO 3000: NEXT\n");
  const std::string edited = cured(source);
  for (const char* cpu : {"486", "p3"})
    CHECK(loops_per_second(edited, cpu) == Approx(loops_per_second(source, "486")).epsilon(0.1));
  CHECK(run("retrace cure S.BAS --seconds 3") == 1);
  CHECK_THAT(out, ContainsSubstring("None is needed") && ContainsSubstring("would not race"));
}

TEST_CASE_METHOD(Cure, "the filter lets a box that follows TIMER glide") {
  const std::string source =
      "SCREEN 7\nDO\nx = (TIMER * 120) MOD 280\nSCREEN , , p, 1 - p\n"
      "WAIT &H3DA, 8, 8: WAIT &H3DA, 8\nCLS\n" +
      draw_box + "p = 1 - p\nLOOP UNTIL INKEY$ <> \"\"\n";
  const Observed before(source, {.seconds = 4}), after(cured(source), {.seconds = 4});
  CHECK_THAT(out, ContainsSubstring("low-pass filter"));
  CHECK(before.repeats > 150);
  CHECK(after.repeats < 15);
}

TEST_CASE_METHOD(Cure, "what is drawn after an exit that no trial took is still shown") {
  const std::string exit = GENERATE("EXIT DO", "GOTO over", "GOSUB over");
  const std::string source = "SCREEN 7\nDO\nCLS\n" + move_box + draw_box +
                             "IF x = 279 AND TIMER > t0 + 5 THEN " + exit +
                             "\nLOOP\nover: CLS\nLINE (0, 0)-(9, 9), 1, BF\nSLEEP\n";
  const std::string edited = cured("t0 = TIMER\n" + source);
  CAPTURE(edited);
  CHECK_THAT(out, ContainsSubstring("page"));
  CHECK(Observed(edited, {.seconds = 12}).lit.back() == 100);
}

TEST_CASE_METHOD(Cure, "a still picture may stop flickering, but a cycle of pictures is not frozen") {
  CHECK(attempt(while_loop(7, "CLS\n" + draw_box)) == 0);
  const std::string cycle = while_loop(7, "FOR x = 0 TO 90 STEP 30\nCLS\n" + draw_box + "NEXT\n");
  CHECK(Observed(attempt(cycle) == 0 ? read("S.BAS") : cycle).repeats < 60);
}

TEST_CASE_METHOD(Cure, "the names that it adds are ones that the program does not use") {
  const std::string edited = cured("DIM SHARED due#: ShowPicture = 1: DrawOnPage = 2\n" + flickering_box);
  CHECK_THAT(edited, ContainsSubstring("SUB ShowPicture2") && ContainsSubstring("due2#"));
}

TEST_CASE_METHOD(Cure, "the result keeps the encoding and the line ends") {
  const auto [comment, line_end] = GENERATE(table<std::string, std::string>(
      {{"' \x81\xDB", "\r\n"}, {"' ü█", "\n"}, {"\xEF\xBB\xBF' ü█", "\r\n"}, {"' plain", "\r"}}));
  const auto with_ends = [&line_end = line_end](const std::string& text) {
    std::string result;
    for (const char c : text) result += c == '\n' ? line_end : std::string(1, c);
    return result;
  };
  const std::string plain = cured(flickering_box);
  CHECK(cured(with_ends(comment + "\n" + flickering_box)) == with_ends(comment + "\n" + plain));
}

TEST_CASE_METHOD(Cure, "a program that is fed keys is cured from there on") {
  const std::string source = "INPUT a$\n" + flickering_box;
  CHECK(attempt(source) == 1);
  CHECK(attempt(source, "--keys 'a{enter}'") == 0);
}

TEST_CASE_METHOD(Cure, "if no edit helps, nothing is written and the option is named") {
  // The picture takes many frames to draw, and this mode has no second page.
  CHECK(attempt(while_loop(12, "CLS\nx = x + 1\nFOR r = 1 TO 60: CIRCLE (x, 200), r: NEXT\n")) == 1);
  CHECK_THAT(out, ContainsSubstring("No edit that was tried helps") && ContainsSubstring("--cure flicker") &&
                      ContainsSubstring("Nothing was written"));
}

TEST_CASE_METHOD(Cure, "its trials change none of the user's files") {
  write("SCORE.DAT", "100");
  cured("OPEN \"SCORE.DAT\" FOR OUTPUT AS 1: CLOSE\n" + flickering_box);
  CHECK(read("SCORE.DAT") == "100");
}

TEST_CASE_METHOD(Cure, "bad usage of cure is named, and the source stays as it is") {
  const auto [arguments, complaint] = GENERATE(table<std::string, std::string>({
      {"", "needs a BASIC file"},
      {"game.cpp", "needs a BASIC file"},
      {"T.BAS -o T.BAS", "would overwrite the source"},
      {"T.BAS -o LINK.BAS", "would overwrite the source"},
      {"T.BAS -o notes.txt", "only a .bas file"},
      {"T.BAS --screenshot s.png", "takes no option that saves"},
  }));
  CAPTURE(arguments);
  write("T.BAS", flickering_box);
  std::filesystem::create_symlink("T.BAS", path() / "LINK.BAS");
  CHECK(run("retrace cure " + arguments) == 2);
  CHECK_THAT(err, ContainsSubstring(complaint));
  CHECK(read("T.BAS") == flickering_box);
}
