// Stepping, seeking trouble, and slow motion.
#include "xray/watched_run.hpp"

using namespace retrace;
using test::WatchedRun;

namespace {

struct Pause {
  int line;
  std::string reason;
  std::optional<Frame> damaged{};
};

// Where the X-ray first pauses, if it is asked to seek trouble so many seconds into the run.
std::optional<Pause> first_trouble(const std::string& source, double from = 0.2) {
  WatchedRun run(source, Adapter::ega);
  std::optional<Pause> pause;
  run.pc.machine.schedule(from_seconds(from), [&] { run.xray.seek_trouble(); });
  run.pc.machine.stop_at(from_seconds(0.8));
  run.watch.call = [&] {
    if (!run.display.playback().paused() || pause) return;
    pause = {run.inspector.place().line(), run.display.playback().reason()};
    if (const Frame* frame = run.xray.damaged_frame()) pause->damaged = *frame;
  };
  run.run();
  return pause;
}

struct Reel : PictureSink {
  void take(const Picture& picture) override {
    length += picture.period;
    if (picture.image != last) ++different;
    last = picture.image;
  }

  Time length{};
  int different = 0;
  Image last;
};

}  // namespace

TEST_CASE("seeking stops where the program begins to draw on the page that is shown") {
  const auto pause = first_trouble(R"(SCREEN 7
DO
  SCREEN , , p, 1 - p
  PSET (x, 9): x = x + 1: WAIT 986, 8: WAIT 986, 1, 1
  p = 1 - p
LOOP)");
  REQUIRE(pause);
  CHECK(pause->line == 4);
  CHECK_CONTAINS(pause->reason, "while the beam shows it");
}

TEST_CASE("on one page, seeking stops at a frame that lacks part of the picture") {
  const auto pause = first_trouble(R"(SCREEN 7
DO
  CLS
  LINE (x, 0)-(x + 99, 199), 4, BF
  x = (x + 1) MOD 200: k$ = INKEY$
LOOP)");
  REQUIRE(pause);
  CHECK_CONTAINS(pause->reason, "pixels, mostly during line ");
  REQUIRE(pause->damaged);
  CHECK(std::ranges::count(pause->damaged->pixels, 4) != 100 * 200);
}

TEST_CASE("a picture that is only being built up is no trouble") {
  CHECK(
      !first_trouble("SCREEN 7: FOR x = 0 TO 319: LINE (x, 0)-(x, 199), 4: WAIT 986, 8: k$ = INKEY$: NEXT"));
}

TEST_CASE("seeking finds nothing in a program that waits for its flips") {
  CHECK(!first_trouble(R"(SCREEN 7
DO
  SCREEN , , p, 1 - p: WAIT 986, 8, 8: WAIT 986, 8
  PSET (x, 9): CLS: CIRCLE (x, 99), 20
  x = x + 1: p = 1 - p
LOOP)"));
}

TEST_CASE("seeking finds nothing in a ring of pages, at whatever moment it begins") {
  const int milliseconds = GENERATE(range(300, 340, 4));
  const auto pause = first_trouble(R"(SCREEN 7
DO
  PCOPY 7, p
  SCREEN , , p, shown
  CIRCLE (50 + x, 99), 40: FOR work = 1 TO 4000: NEXT
  SCREEN , , , p
  shown = p: p = (p + 1) MOD 4: x = x + 1
LOOP)",
                                   milliseconds / 1000.0);
  CHECK(!pause);
}

TEST_CASE("a recording in slow motion lasts that much longer, and shows the beam move") {
  WatchedRun run("SCREEN 7: SLEEP 1", Adapter::ega);
  Reel reel;
  run.display.add(reel);
  run.display.set_slow_motion(30);
  run.pc.machine.schedule(from_seconds(0.0101), [&] {
    CHECK(to_seconds(reel.length) == Approx(0.3));
    CHECK(reel.different == 18);
    run.display.show_xray(false);
  });
  run.pc.machine.stop_at(from_seconds(0.51));
  run.run();
  CHECK(to_seconds(reel.length) == Approx(0.8).margin(0.02));
}

TEST_CASE("the speeds go in steps, also from one in between") {
  runner::Playback playback;
  const auto [from, slower, faster] =
      GENERATE(table<int, int, int>({{1, 3, 1}, {10, 30, 3}, {50, 100, 30}, {1000, 1000, 300}}));
  playback.set_slowdown(from);
  CHECK(playback.slower() == slower);
  CHECK(playback.faster() == faster);
}
