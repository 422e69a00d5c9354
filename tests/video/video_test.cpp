// Clips that the real ffmpeg made, decoded again.
#include <algorithm>
#include <retrace/emu/machine.hpp>
#include <retrace/host/child.hpp>
#include <retrace/host/output_file.hpp>
#include <retrace/host/recorder.hpp>
#include <sstream>

#include <retrace/host/platform.hpp>
#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace retrace;

namespace {

struct Studio : test::Shell {
  static bool is_missing() {
    if (platform::find_program("ffmpeg")) return false;
    WARN("Skipped: no ffmpeg");
    return true;
  }

  std::string probe(const std::string& clip, const std::string& entries) {
    REQUIRE(run("ffprobe -v error -select_streams v -of default=nw=1:nk=1 -show_entries " + entries + " " +
                clip) == 0);
    return out;
  }

  std::vector<double> frame_times(const std::string& clip) {
    std::istringstream lines(probe(clip, "packet=pts_time"));
    return {std::istream_iterator<double>(lines), {}};
  }

  // The brightness of each frame's pixels, after the filter.
  std::string greys(const std::string& clip, const std::string& filter) {
    REQUIRE(run("ffmpeg -v error -i " + clip + " -fps_mode passthrough -vf " + filter +
                " -pix_fmt gray -f rawvideo -") == 0);
    return out;
  }

  double first_flash(const std::string& clip) {
    const std::string frames = greys(clip, "scale=1:1");
    const auto bright = std::ranges::find_if(frames, [](unsigned char grey) { return grey > 128; });
    return frame_times(clip).at(bright - frames.begin());
  }

  // When the sound begins and ends.
  std::pair<double, double> loud_span(const std::string& clip) {
    REQUIRE(run("ffmpeg -v error -i " + clip + " -ar 10000 -f u8 -") == 0);
    const auto is_loud = [](unsigned char level) { return std::abs(level - 128) > 10; };
    return {static_cast<double>(std::ranges::find_if(out, is_loud) - out.begin()) / 10'000,
            static_cast<double>(out.rend() - std::find_if(out.rbegin(), out.rend(), is_loud)) / 10'000};
  }
};

}  // namespace

TEST_CASE_METHOD(Studio, "a clip has each mode's own rate, and its sound stays in step") {
  if (is_missing()) return;
  const std::string clip = GENERATE("a.mp4", "a.webm");
  write("a.bas", "SCREEN 12: SLEEP 1: SCREEN 13: SLEEP 1\nPALETTE 0, &H3F3F3F: SOUND 440, 4\n");
  REQUIRE(run("retrace run a.bas --headless --frames f --record " + clip) == 0);
  CHECK(probe(clip, "stream=width,height,display_aspect_ratio") == "1280\n960\n4:3\n");
  const std::vector<double> times = frame_times(clip);
  REQUIRE(std::ssize(times) == std::distance(std::filesystem::directory_iterator(*this / "f"), {}));
  CHECK(50 / (times.at(55) - times[5]) == Approx(59.94).margin(0.1));
  CHECK(50 / (times.at(125) - times[75]) == Approx(70.09).margin(0.1));
  CHECK(loud_span(clip).first == Approx(first_flash(clip)).margin(0.03));
}

TEST_CASE_METHOD(Studio, "a clip's pixels are sharp, and its name may be odd") {
  if (is_missing()) return;
  write("a.bas", "SCREEN 7: FOR x = 1 TO 319 STEP 2: LINE (x, 0)-(x, 199), 15: NEXT\n");
  REQUIRE(run("mkdir 'pipe:$(x) %d' && retrace run a.bas --headless --record 'pipe:$(x) %d/-y \"é.MP4' && "
              "mv pipe*/*.MP4 a.mp4 && rmdir pipe*") == 0);
  const std::string rows = greys("a.mp4", "crop=1280:2");
  for (int x = 0; x < 1280; ++x) {
    const auto grey = static_cast<unsigned char>(rows.at(rows.size() - 1280 + x));
    REQUIRE(grey == Approx(x / 4 % 2 * 255).margin(12));
  }
}

TEST_CASE_METHOD(Studio, "a clip that is cut short at its very end replaces nothing") {
  if (is_missing()) return;
  write("a.bas", "SOUND 440, 18\n");
  write("a.webm", "old");
  write_script("bin/ffmpeg", R"(trap '' XFSZ; ulimit -f 8; PATH=${PATH#bin:} exec ffmpeg "$@")");
  CHECK(run("PATH=bin:$PATH retrace run a.bas --headless --record a.webm") == 1);
  CHECK_CONTAINS(err, "File too large");
  CHECK(read("a.webm") == "old");
}

TEST_CASE_METHOD(Studio, "Ctrl+C at the terminal leaves a whole clip") {
  if (is_missing()) return;
  write("a.bas", "DO: LOOP\n");
  REQUIRE(run("setsid retrace run a.bas --headless --record a.mp4 --frames f & "
              "until [ -e f/000030.png ]; do sleep .05; done; kill -INT -$!; wait $!") == 0);
  CHECK(std::ssize(frame_times("a.mp4")) ==
        std::distance(std::filesystem::directory_iterator(*this / "f"), {}));
}

TEST_CASE_METHOD(Studio, "a clip may start in mid-note, play slowly, pause and change its view") {
  if (is_missing()) return;
  const platform::SignalGuard signals;
  Machine machine;
  Recorder recorder(machine.observers());
  machine.attach(recorder);
  const auto film = [&](const Image& image, bool square_pixels, double virtual_seconds) {
    for (int i = 0; i < 10; ++i) {
      machine.wait_until(machine.now() + from_seconds(virtual_seconds / 10));
      recorder.take({image, from_seconds(0.02), true, square_pixels});
    }
  };
  machine.out(0x61, 3);
  film({320, 200}, false, 5);
  recorder.start(*this / "a.mp4");
  film({320, 200}, false, 0.01);
  film({320, 200}, false, 0);
  machine.out(0x61, 0);
  film({1280, 720, 0xFFFFFF}, true, 0.2);
  recorder.stop();

  CHECK(frame_times("a.mp4").size() == 30);
  const auto [start, end] = loud_span("a.mp4");
  CHECK(start == Approx(0).margin(0.01));
  CHECK(end == Approx(0.2).margin(0.01));
  const std::string columns = greys("a.mp4", "scale=1:8:flags=neighbor");
  CHECK(columns.ends_with(std::string("\0\xFF\xFF\xFF\xFF\xFF\xFF\0", 8)));

  recorder.start(*this / "empty.mp4");
  CHECK_THROWS_AS(recorder.stop(), HostError);
  CHECK_FALSE(recorder.recording());
  CHECK_FALSE(std::filesystem::exists(*this / "empty.mp4"));
}
