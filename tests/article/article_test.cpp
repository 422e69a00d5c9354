// The article's five programs, against its own figures and QBasic's pixels.
#include <fmt/format.h>

#include <cstdio>
#include <fstream>
#include <retrace/basic.hpp>
#include <retrace/lab/planets_scene.hpp>

#include "support/catch.hpp"
#include "support/page_check.hpp"
#include "support/shell.hpp"
#include "support/test_pc.hpp"

// The samples themselves. What they include has been included above.
namespace raw {
#include "../../samples/article/planets.cpp"
}
namespace smooth {
#include "../../samples/article/planets-smooth.cpp"
}

namespace {

struct Scene {
  std::string name;
  void (*draw_backdrop)();
  void (*draw_the_rest)();
  qb::Single* t;
};

// With a key waiting, a sample draws its backdrop and ends.
void run_to_end(void (*program)()) { REQUIRE_THROWS_AS(program(), retrace::Stop); }

std::vector<std::string> frames_in(const test::Shell& shell, const std::string& folder) {
  std::vector<std::string> frames;
  while (true) {
    std::string frame = shell.read(fmt::format("{}/{:06}.png", folder, frames.size()));
    if (frame.empty()) return frames;
    frames.push_back(std::move(frame));
  }
}

double share_repeated(const std::string& program) {
  constexpr std::size_t settled = 120;
  test::Shell shell;
  REQUIRE(shell.run(program + " --headless --seconds 12 --frames f") == 0);
  const auto frames = frames_in(shell, "f");
  REQUIRE(frames.size() == 719);
  double repeats = 0;
  for (std::size_t i = settled; i < frames.size(); ++i) repeats += frames[i] == frames[i - 1] ? 1 : 0;
  return repeats / static_cast<double>(frames.size() - settled);
}

}  // namespace

// planets.tsv holds label, t and checksum, recorded in QBasic 1.1.
TEST_CASE("the backdrop and 60 frames have QBasic's checksums, in both samples and in the lab") {
  const Scene scene = GENERATE(
      Scene{"planets", [] { run_to_end(raw::program::main); }, raw::program::ZeichneBild, &raw::program::t},
      Scene{"planets-smooth", [] { run_to_end(smooth::program::main); }, smooth::program::ZeichneBild,
            &smooth::program::t},
      Scene{"lab", planets::draw_backdrop, planets::ZeichneBild, &planets::t});
  test::Pc pc;
  pc.type(" ");
  scene.draw_backdrop();
  std::ifstream recording(RETRACE_SOURCE_DIR "/tests/article/planets.tsv");
  int cases = 0;
  for (std::string label, time, checksum; recording >> label >> time >> checksum; ++cases) {
    const int page = label == "backdrop" ? 4 : cases % 4;
    if (page != 4) {
      *scene.t = std::stof(time);
      qb::PCOPY(4, page);
      qb::SCREEN(qb::_, qb::_, page);
      scene.draw_the_rest();
    }
    const std::string mismatch = test::page_mismatch(pc.machine, page, checksum, scene.name + "-" + label);
    INFO(mismatch);
    CHECK(mismatch.empty());
  }
  CHECK(cases == 61);
}

TEST_CASE("timer-steps prints the article's seven numbers, and others at another time of day") {
  const std::string article =
      " 5.078125E-02 \n 5.859375E-02 \n 5.078125E-02 \n 5.859375E-02 \n 5.078125E-02 \n .0625 \n .046875 \n";
  test::Shell shell;
  REQUIRE(shell.run("timer-steps --headless --seconds 1") == 0);
  CHECK(shell.out.substr(0, article.size()) == article);
  REQUIRE(shell.run("timer-steps --headless --seconds 1 --clock 20:00:00") == 0);
  CHECK(shell.out.find(" .0546875 \n") != std::string::npos);
  REQUIRE(shell.run("timer-steps --headless --seconds 1 --tick 1573038") == 0);
  CHECK(shell.out.find("\n-86399.94 \n") != std::string::npos);
}

TEST_CASE("on p3 the planets make the article's 62 loops a second") {
  test::Shell shell;
  REQUIRE(shell.run(GENERATE(as<std::string>{}, "planets", "planets-smooth") + " --headless --seconds 20") ==
          0);
  CHECK(std::stod(shell.out) == Approx(62).margin(1));
}

TEST_CASE("about 70% of the raw planets' frames repeat") {
  CHECK(share_repeated("planets") == Approx(0.70).margin(0.02));
}

TEST_CASE("under 1% of the filtered planets' frames repeat") {
  CHECK(share_repeated("planets-smooth") < 0.01);
}

TEST_CASE("the same options give the same frames, headless and in a window") {
  test::Shell shell;
  const std::string program =
      "planets-smooth --seconds 2 --clock 10:00:00 --keys '{wait 1}{pause}{wait .3}x' --frames ";
  REQUIRE(shell.run(program + "first --headless") == 0);
  REQUIRE(shell.run(program + "again --headless") == 0);
  REQUIRE(shell.run("SDL_VIDEODRIVER=dummy " + program + "window") == 0);
  const auto frames = frames_in(shell, "first");
  REQUIRE(frames.size() == 120);
  CHECK((frames[50] != frames[119]));
  CHECK((frames_in(shell, "again") == frames));
  CHECK((frames_in(shell, "window") == frames));
}

TEST_CASE("both filters settle to the same even step") {
  test::Shell shell;
  REQUIRE(shell.run(GENERATE(as<std::string>{}, "lowpass", "lowpass-fast") +
                    " --headless --seconds 5 --cpu 20000 --keys '64{enter}'") == 0);
  CHECK(shell.out.starts_with("Dämpfstärke (Anzahl Werte)? 64\n"));
  const std::string last = shell.out.substr(shell.out.rfind("Roh:", shell.out.rfind('\n')));
  const auto after = [&last](const std::string& label) {
    return std::stod(last.substr(last.find(label) + label.size()));
  };
  CHECK(after("Gedämpft:") == Approx(-5.5).margin(0.5));
  CHECK(after("Differenz:") > 0);
  CHECK(after("Differenz:") < 0.03);
}
