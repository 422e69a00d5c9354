#include <filesystem>
#include <retrace/basic.hpp>
#include <set>
#include <sstream>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/test_pc.hpp"

namespace {

std::string source_of(const std::string& lesson) {
  return RETRACE_SOURCE_DIR "/samples/course/" + lesson + ".bas";
}
std::string basic(const std::string& lesson) { return "retrace run '" + source_of(lesson) + "'"; }

struct Classroom : test::Shell {
  // The PNG files of a run, in order.
  std::vector<std::string> frames_of(const std::string& command) {
    REQUIRE(run("rm -rf frames && RETRACE_CACHE=cache " + command + " --headless --frames frames") == 0);
    CHECK(err.find("warning") == std::string::npos);
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(path() / "frames"), {});
    std::vector<std::string> frames;
    frames.reserve(files.size());
    for (const auto& file : files) frames.push_back(read(file));
    return frames;
  }

  // Writes edited.bas: the lesson, with a line put in before the one that holds `text`.
  void edit(const std::string& lesson, const std::string& text, const std::string& line) const {
    std::string source = read(source_of(lesson));
    REQUIRE(source.find(text) != std::string::npos);
    write("edited.bas", source.insert(source.rfind('\n', source.find(text)), "\n" + line));
  }
};

std::size_t distinct(const std::vector<std::string>& frames) {
  return std::set(frames.begin(), frames.end()).size();
}

}  // namespace

TEST_CASE_METHOD(Classroom, "a lesson's .bas and .cpp give the same frames") {
  const std::string lesson = GENERATE("01-pixels", "02-flicker", "03-two-pages", "04-four-pages", "05-tick",
                                      "07-tearing", "08-palette", "09-scrolling");
  CAPTURE(lesson);
  const auto native = frames_of(lesson.substr(3) + " --seconds 2");
  const auto ported = frames_of(basic(lesson) + " --seconds 2");
  CHECK(distinct(native) > 10);
  CHECK((native == ported));
}

TEST_CASE_METHOD(Classroom, "the other lessons keep moving") {
  const std::string lesson = GENERATE(as<std::string>(), "filter", "billiards", basic("06-filter"),
                                      basic("11-billiards") + " --cpu p3");
  CAPTURE(lesson);
  CHECK(distinct(frames_of(lesson + " --seconds 2")) > 30);
}

TEST_CASE_METHOD(Classroom, "the lessons on TIMER run through midnight") {
  const std::string lesson =
      GENERATE(as<std::string>(), "tick", "filter", basic("05-tick"), basic("06-filter"));
  CAPTURE(lesson);
  CHECK(distinct(frames_of(lesson + " --clock 23:59:59 --seconds 3")) > 30);
}

TEST_CASE_METHOD(Classroom, "a bar that waits for retrace is only ever seen in its 40 places") {
  const std::string lesson = GENERATE(as<std::string>(), "tearing", basic("07-tearing"));
  const auto places = [&](const std::string& keys) {
    const auto frames = frames_of(lesson + " --seconds 2 " + keys);
    return distinct({frames.begin() + 10, frames.end()});
  };
  CHECK(places("--keys ' '") == 40);
  CHECK(places("") > 80);
}

TEST_CASE_METHOD(Classroom,
                 "two pages show damage in every tenth of a second or so, until the flip is awaited") {
  edit("03-two-pages", "page = 1 - page", "WAIT &H3DA, 8, 8: WAIT &H3DA, 8");
  const auto cured = frames_of("retrace run edited.bas --seconds 4");
  const std::set whole(cured.begin(), cured.end());
  int whole_in_a_row = 0, longest = 0, damaged = 0;
  for (const std::string& frame : frames_of(basic("03-two-pages") + " --seconds 2")) {
    whole_in_a_row = whole.contains(frame) ? whole_in_a_row + 1 : 0;
    longest = std::max(longest, whole_in_a_row);
    if (whole_in_a_row == 0) ++damaged;
  }
  CHECK(longest < 10);
  CHECK(damaged < 60);
}

TEST_CASE_METHOD(Classroom, "the filter in BASIC gives what LowPass does: a ramp for TIMER's stairs") {
  edit("06-filter", "FOR work", "LPRINT raw!; smooth!: IF bar = 63 THEN END");
  REQUIRE(run("retrace run edited.bas --headless") == 0);
  const test::Pc pc;
  qb::LowPass filter(16);
  std::set<double> stairs, ramp;
  std::istringstream readings(read("PRINTER.TXT"));
  for (double raw = 0, smooth = 0; readings >> raw >> smooth;) {
    CHECK(smooth == Approx(filter.add(raw).value()).margin(1e-5));
    stairs.insert(raw);
    ramp.insert(smooth);
  }
  CHECK(stairs.size() < 22);
  CHECK(ramp.size() > 58);
}

TEST_CASE_METHOD(Classroom,
                 "the rider gallops through the same pictures in both languages, up to the fence") {
  const auto native = frames_of("rider");
  CHECK(out.find("Stopped at x = 219") != std::string::npos);
  const auto in_basic = frames_of(basic("10-rider"));
  std::set common(in_basic.begin(), in_basic.end());
  std::erase_if(common, [&](const std::string& frame) { return std::ranges::count(native, frame) == 0; });
  CHECK(common.size() > 219 / 3);
  CHECK((native.back() == in_basic.back()));
}

TEST_CASE_METHOD(Classroom, "the billiards in BASIC pot balls, and leave none inside another") {
  edit("11-billiards", "Shoot 170", R"(
    FOR i = 0 TO 15: FOR j = 0 TO i - 1
      apart = SQR((balls(i).x - balls(j).x) ^ 2 + (balls(i).y - balls(j).y) ^ 2)
      IF ix(i) <> Away AND apart < 2 * Radius - 1 THEN ERROR 100
    NEXT j, i
    IF potted > 4 THEN PRINT "five down": END)");
  REQUIRE(run("retrace run edited.bas --headless --seconds 200") == 0);
  CHECK(out == "five down\n");
}
