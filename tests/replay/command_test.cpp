// --record-input and --replay.
#include <set>

#include "cli/folder.hpp"
#include "support/catch.hpp"

namespace {

namespace fs = std::filesystem;

struct Sketch : test::Folder {
  Sketch() { fs::copy_file(RETRACE_SOURCE_DIR "/tests/replay/sketch.bas", *this / "s.bas"); }

  std::vector<std::string> frames_of(const std::string& options) {
    REQUIRE(retrace("run s.bas --headless --frames f " + options) == 0);
    const std::set<fs::path> files(fs::directory_iterator(*this / "f"), {});
    std::vector<std::string> frames;
    frames.reserve(files.size());
    for (const fs::path& file : files) frames.push_back(read("f/" + file.filename().string()));
    return frames;
  }
};

}  // namespace

TEST_CASE_METHOD(Sketch, "a replay gives the same frames, with the recorded setup, however the run ended") {
  const std::string ending = GENERATE("{esc}'", "' --seconds .6");
  const auto original =
      frames_of("--record-input i.json --cpu 386 --clock 9:30 --cure timer --keys 'a{wait .2}{up}Z" + ending);
  REQUIRE(original.size() > 20);
  CHECK((frames_of("--replay i.json") == original));
  CHECK(err.empty());
  CHECK((frames_of("--seconds .6") != original));
}

// The recording has every kind of input, and many changes of speed, which an optimised port pays for in
// batches.
TEST_CASE_METHOD(Sketch, "a recording of format 1 replays the same, interpreted or compiled") {
  const std::string replay = "--replay " RETRACE_SOURCE_DIR "/tests/replay/format-1/sketch.json ";
  const auto interpreted = frames_of(replay + "--record-input again.json");
  CHECK(err.empty());
  CHECK(read("again.json") == read(RETRACE_SOURCE_DIR "/tests/replay/format-1/sketch.json"));
  CHECK((frames_of(replay + GENERATE("--compile", "--optimize")) == interpreted));
  CHECK(err.find("warning") == std::string::npos);
}

TEST_CASE("a replay changes no file, and says what is no longer the same") {
  test::Folder folder;
  const std::string source = R"(OPEN "SCORE.DAT" FOR INPUT AS 1: INPUT #1, best: CLOSE
INPUT score: PRINT best; ENVIRON$("WHO"): OPEN "LOG.DAT" FOR OUTPUT AS 1: PRINT #1, score: INPUT more
)";
  folder.write("g.bas", source);
  folder.write("score.dat", "7\r\n");
  REQUIRE(folder.retrace("run g.bas --headless --env WHO=Ann --keys '5{enter}' --record-input i.json") == 0);
  const std::string printed = folder.out, replay = "run g.bas --headless --replay i.json";
  fs::remove(folder / "LOG.DAT");

  folder.write("g.bas", "\xEF\xBB\xBF" + source);  // the text is the same
  REQUIRE(folder.retrace(replay) == 0);
  CHECK(folder.out == printed);
  CHECK(folder.err.empty());
  CHECK(!fs::exists(folder / "LOG.DAT"));

  folder.write("score.dat", "8\r\n");
  folder.retrace(replay);
  CHECK_CONTAINS(folder.err, "SCORE.DAT has changed since the recording");

  fs::rename(folder / "score.dat", folder / "other.dat");
  folder.write("g.bas", "OPEN \"OTHER.DAT\" FOR INPUT AS 1: DO: LOOP");
  CHECK(folder.retrace(replay) == 0);
  for (const char* news : {"the program has changed", "OTHER.DAT was not read in the recorded run",
                           "SCORE.DAT was read in the recorded run, but not now"})
    CHECK_CONTAINS(folder.err, news);
}

TEST_CASE("a replay gives the same text, picture and sound in awkward cases") {
  const auto [source, options] = GENERATE(table<std::string, std::string>({
      {"SCREEN 7: DO: i = i + 1: LOCATE 1, 1: PRINT i;: LOOP", "--seconds 3 --keys '{wait .3}{break}'"},
      {R"(PLAY "MB T120 L1 CDE")", "--seconds 1"},
      {R"(PLAY "MB T120 L1 C")", "--keys '{wait 1}{pause}{wait 3}a'"},
      {R"(PRINT ASC(ENVIRON$("A")))", "--env A=\x82"},
      {R"(NAME "R.DAT" AS "B.DAT": OPEN "B.DAT" FOR INPUT AS 1: CLOSE: NAME "B.DAT" AS "R.DAT")", ""},
      {"ON ERROR GOTO 9: OPEN \"R.DAT\" FOR OUTPUT AS 1: KILL \"R.DAT\": END\n9 PRINT ERR: RESUME NEXT", ""},
      {R"(KILL "R.DAT")", "--scratch"},
  }));
  CAPTURE(source);
  test::Folder folder;
  folder.write("g.bas", source);
  folder.write("R.DAT", "1");
  fs::permissions(folder / "R.DAT", fs::perms::owner_read);
  const auto results_of = [&](const std::string& more) {
    REQUIRE(folder.retrace("run g.bas --headless --screenshot s.png --wav s.wav " + more) == 0);
    return std::array{folder.out, folder.read("s.png"), folder.read("s.wav")};
  };
  const auto original = results_of("--record-input i.json " + options);
  CHECK((results_of("--replay i.json") == original));
  CHECK(folder.err.empty());
}

TEST_CASE("a replay notices a change in a file that is added to") {
  test::Folder folder;
  folder.write("g.bas", R"(OPEN "S.DAT" FOR APPEND AS 1: PRINT #1, 5)");
  folder.write("S.DAT", "11\r\n");
  REQUIRE(folder.retrace("run g.bas --headless --scratch --record-input i.json") == 0);
  folder.write("S.DAT", "77\r\n");
  folder.retrace("run g.bas --headless --replay i.json");
  CHECK_CONTAINS(folder.err, "S.DAT has changed since the recording");
}

TEST_CASE("a screenshot does not change the sound") {
  test::Folder folder;
  folder.write("g.bas", "BEEP");
  REQUIRE(folder.retrace("run g.bas --headless --wav a.wav") == 0);
  REQUIRE(folder.retrace("run g.bas --headless --wav b.wav --screenshot s.png") == 0);
  CHECK((folder.read("a.wav") == folder.read("b.wav")));
}

TEST_CASE_METHOD(Sketch, "a bad recording or option is refused with its cause") {
  REQUIRE(retrace("run s.bas --headless --keys 'a{esc}' --record-input i.json") == 0);
  const auto [edit, cause] = GENERATE(table<std::string, std::string>({
      {"5q", "parse error at line"},
      {"s/\"auto\"/[[[[[[[[[0]]]]]]]]]/", "not a recording"},
      {"s/retrace input/photo/", "not a recording"},
      {"s/\"version\": 1/\"version\": 2/", "needs a newer Retrace"},
      {"s/\"auto\"/\"cga\"/", "setup: --adapter: 'cga'"},
      {"s/\"press\": 30/\"press\": 300/", "input 1: 300 is not a number from 0 to 127"},
      {"s/\"release\"/\"shake\"/", "input 2: this kind of input is not known"},
  }));
  run("sed '" + edit + "' i.json > bad.json");
  CHECK(retrace("run s.bas --headless --replay bad.json") == 2);
  CHECK_CONTAINS(err, cause);
  CHECK(retrace("run s.bas --headless --replay i.json --cpu 386") == 2);
  CHECK_CONTAINS(err, "--cpu: a replay takes this from its recording");
  CHECK(retrace("run s.bas --headless --replay i.json --record-input i.json") == 2);
  CHECK(retrace("run s.bas --headless --record-input s.bas") == 2);
}
