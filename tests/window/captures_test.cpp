// The files that the window's keys make.
#include "window/captures.hpp"

#include <retrace/basic.hpp>
#include <retrace/host/png.hpp>

#include <retrace/host/platform.hpp>
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

using namespace retrace;
namespace fs = std::filesystem;

namespace {

// In a folder of its own, on a system without ffmpeg.
struct Studio : test::Pc {
  Studio() {
    fs::current_path(folder.path());
    setenv("PATH", folder.path().c_str(), 1);
    qb::SCREEN(7);
    qb::CIRCLE({160, 100}, 50, 4);
    frame();
  }
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;
  ~Studio() override {
    captures.reset();
    fs::current_path(home);
    setenv("PATH", search_path.c_str(), 1);
  }

  const fs::path home = fs::current_path();
  const std::string search_path = std::getenv("PATH");
  const platform::SignalGuard signals;
  test::ScratchFolder folder;
  runner::Display display{machine.observers()};
  std::string news;
  std::optional<Captures> captures{std::in_place, machine.observers(), display, "GAME.BAS",
                                   [this](const std::string& told) { news = told; }};

  // It fails if its options have that word.
  void fake_ffmpeg(const std::string& refused) const {
    folder.write_script("ffmpeg", "case $* in *" + refused + R"(*) exit 1; esac
      for last; do :; done; /bin/cat >"${last#file:}")");
  }
};

}  // namespace

TEST_CASE("a screenshot takes the first free name, and says which") {
  Studio studio;
  studio.folder.write("GAME-001.png", "mine");
  fs::create_symlink("elsewhere", "GAME-002.png");
  studio.captures->take_screenshot();
  CHECK(studio.news == "saved " + (fs::current_path() / "GAME-003.png").string());
  CHECK(studio.folder.read("GAME-003.png") == encode_png(studio.display.picture().scaled(1280, 960)));
  CHECK(studio.folder.read("GAME-001.png") == "mine");
  CHECK(!fs::exists("elsewhere"));
}

TEST_CASE("without ffmpeg a clip is a GIF, and closing the window completes it") {
  Studio studio;
  studio.captures->start_clip();
  CHECK_CONTAINS(studio.news, "recording GAME-001.gif");
  studio.captures->stop_clip();
  CHECK(studio.folder.read("GAME-001.gif").ends_with(";"));
  studio.captures->start_clip();
  qb::PAINT({160, 100}, 4);
  studio.frame();
  studio.captures.reset();
  CHECK_CONTAINS(studio.news, "saved ");
  CHECK(studio.folder.read("GAME-002.gif").ends_with(";"));
  CHECK(studio.folder.read("GAME-002.gif") != studio.folder.read("GAME-001.gif"));
}

TEST_CASE("a clip takes the best format that the ffmpeg at hand can make") {
  const auto [refused, extension] =
      GENERATE(table<std::string, std::string>({{"none", "mp4"}, {"libx264", "webm"}, {"fps_mode", "gif"}}));
  Studio studio;
  studio.fake_ffmpeg(refused);
  studio.captures->start_clip();
  studio.frame();
  studio.captures->stop_clip();
  CHECK(!studio.folder.read("GAME-001." + extension).empty());
}

TEST_CASE("a capture that fails says why, leaves nothing behind and lets the program go on") {
  Studio studio;
  studio.fake_ffmpeg("none");
  studio.captures->start_clip();
  studio.fake_ffmpeg("libx264");
  studio.frame();
  studio.captures->stop_clip();
  CHECK_CONTAINS(studio.news, "ffmpeg failed");
  CHECK(!fs::exists("GAME-001.mp4"));
  CHECK(!studio.captures->recording());

  fs::remove_all(studio.folder.path());
  studio.captures->take_screenshot();
  CHECK_CONTAINS(studio.news, "cannot write GAME-001.png");
}
