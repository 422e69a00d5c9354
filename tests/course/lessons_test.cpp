#include <filesystem>
#include <set>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace {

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
};

std::size_t distinct(const std::vector<std::string>& frames) {
  return std::set(frames.begin(), frames.end()).size();
}

}  // namespace

TEST_CASE_METHOD(Classroom, "a lesson's .bas and .cpp give the same frames") {
  const std::string lesson =
      GENERATE("01-pixels", "02-flicker", "03-two-pages", "05-tick", "08-palette", "09-scrolling");
  CAPTURE(lesson);
  const auto native = frames_of(lesson.substr(3) + " --seconds 2");
  const auto ported =
      frames_of("retrace run '" RETRACE_SOURCE_DIR "/samples/course/" + lesson + ".bas' --seconds 2");
  CHECK(distinct(native) > 10);
  CHECK((native == ported));
}

TEST_CASE_METHOD(Classroom, "the other lessons keep moving") {
  const std::string lesson = GENERATE("four-pages", "filter", "tearing", "rider", "billiards");
  CAPTURE(lesson);
  CHECK(distinct(frames_of(lesson + " --seconds 2")) > 30);
}

TEST_CASE_METHOD(Classroom, "a bar that waits for retrace is only ever seen in its 40 places") {
  const auto places = [&](const std::string& keys) {
    const auto frames = frames_of("tearing --seconds 2 " + keys);
    return distinct({frames.begin() + 10, frames.end()});
  };
  CHECK(places("--keys ' '") == 40);
  CHECK(places("") > 80);
}

TEST_CASE_METHOD(Classroom, "the rider stops at the fence") {
  REQUIRE(run("rider --headless") == 0);
  CHECK(out.find("Stopped at x = 219") != std::string::npos);
}
