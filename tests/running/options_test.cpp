// The options and endings that every program on qb::run has.
#include "support/catch.hpp"
#include "support/shell.hpp"

using test::Shell;

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::pair<int, int> png_size(const std::string& bytes) {
  const auto at = [&bytes](int offset) {
    return static_cast<std::uint8_t>(bytes.at(offset)) * 256 +
           static_cast<std::uint8_t>(bytes.at(offset + 1));
  };
  return {at(18), at(22)};
}

}  // namespace

TEST_CASE("bad usage names the option and exits with 2") {
  Shell shell;
  for (const std::string options :
       {"--cpu fast", "--cpu 0", "--adapter cga", "--clock 25:00:00", "--tick 1573040", "--seconds -1",
        "--seconds nan", "--keys '{nokey}'", "--drive nowhere", "--cure all,of,it", "--slow 0", "--what"}) {
    CAPTURE(options);
    CHECK(shell.run("planets --headless " + options) == 2);
    CHECK(has(shell.err, options.substr(0, options.find(' '))));
  }
  CHECK(shell.run("planets --help") == 0);
  CHECK(has(shell.out, "--screenshot"));
  CHECK(shell.run("planets --version") == 0);
  CHECK(shell.out.starts_with("Retrace "));
}

TEST_CASE("with no display, a program names --headless") {
  Shell shell;
  CHECK(shell.run("planets --seconds 1") == 2);
  CHECK(has(shell.err, "no display"));
  CHECK(has(shell.err, "--headless"));
}

TEST_CASE("a wait for input with no keys left ends the run with a message") {
  Shell shell;
  CHECK(shell.run("lowpass --headless --keys 6 --screenshot last.png") == 0);
  CHECK(has(shell.err, "no keys are left"));
  CHECK(png_size(shell.read("last.png")) == std::pair{640, 350});
}

TEST_CASE("a quiet run is headless, and prints only its messages") {
  Shell shell;
  CHECK(shell.run("lowpass --quiet") == 0);
  CHECK(shell.out.empty());
  CHECK(has(shell.err, "no keys are left"));
}

TEST_CASE("the screenshot is the last frame, however short the run") {
  Shell shell;
  REQUIRE(shell.run("planets --headless --seconds 1 --screenshot alone.png") == 0);
  REQUIRE(shell.run("planets --headless --seconds 1 --frames all") == 0);
  CHECK(png_size(shell.read("alone.png")) == std::pair{320, 200});
  CHECK((shell.read("alone.png") == shell.read("all/000059.png")));
  CHECK(shell.read("all/000060.png").empty());
  REQUIRE(shell.run("planets --headless --seconds 0 --screenshot boot.png") == 0);
  CHECK(png_size(shell.read("boot.png")) == std::pair{640, 350});
}

TEST_CASE("the trace lists ticks, retraces and flips in order of time") {
  Shell shell;
  REQUIRE(shell.run("planets --headless --seconds 2 --trace t.csv && tail -n +2 t.csv | sort -sct, -k1,1g") ==
          0);
  CHECK(shell.read("t.csv").starts_with("seconds,event,value,page\n"));
  const auto rows = [&shell](const std::string& event) {
    shell.run("grep -c '^1\\..*," + event + ",' t.csv");
    return std::stoi(shell.out);
  };
  CHECK(rows("tick") == Approx(18.2).margin(1));
  CHECK(rows("retrace") == Approx(59.9).margin(1));
  CHECK(rows("flip-asked") == Approx(62).margin(1));
  CHECK(rows("flip-shown") == Approx(59.9).margin(1));
}

TEST_CASE("the X-ray goes into pictures and changes nothing that the program does") {
  Shell shell;
  REQUIRE(shell.run("planets-smooth --headless --seconds .5 --trace plain.csv") == 0);
  REQUIRE(shell.run("planets-smooth --headless --seconds .5 --trace xray.csv --xray --screenshot x.png "
                    "--record x.gif") == 0);
  CHECK(shell.read("xray.csv") == shell.read("plain.csv"));
  CHECK(png_size(shell.read("x.png")) == std::pair{1280, 720});
  CHECK(shell.read("x.gif").starts_with({"GIF89a\x00\x05", 8}));
}

TEST_CASE("Ctrl+C leaves every recording complete") {
  Shell shell;
  CHECK(shell.run("planets --headless --record a.gif --wav a.wav --screenshot a.png --frames f & "
                  "until [ -e f/000020.png ]; do sleep .05; done; kill -INT $!; wait $!") == 0);
  CHECK(shell.read("a.gif").ends_with(";"));
  CHECK(shell.read("a.wav").substr(40, 4) != "\xFF\xFF\xFF\xFF");
  CHECK(png_size(shell.read("a.png")) == std::pair{320, 200});
}

TEST_CASE("a path that cannot be written is refused before the run") {
  Shell shell;
  shell.write("keep.png", "old");
  CHECK(shell.run("planets --headless --screenshot keep.png --record none/a.gif") == 2);
  CHECK(has(shell.err, "cannot write none/a.gif"));
  CHECK(shell.read("keep.png") == "old");
}

TEST_CASE("running out of room is an error that spoils no existing file") {
  Shell shell;
  shell.write("keep.gif", "old");
  CHECK(shell.run("ulimit -f 40; planets --headless --seconds 9 --record keep.gif") == 1);
  CHECK(has(shell.err, "cannot write keep.gif"));
  CHECK(shell.read("keep.gif") == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(shell.path()), {}) == 1);
}

TEST_CASE("text that cannot be written to standard output is an error") {
  Shell shell;
  CHECK(shell.run("lowpass --headless >/dev/full") == 1);
  CHECK(has(shell.err, "cannot write standard output: No space left"));
  CHECK(shell.run("lowpass --help >/dev/full") == 1);
  CHECK(shell.run("lowpass --headless --record a.gif >&-") == 1);
  CHECK(shell.read("a.gif").starts_with("GIF"));
}

TEST_CASE("no output replaces the program itself") {
  Shell shell;
  CHECK(shell.run("cp \"$(command -v planets)\" game && ./game --headless --seconds 0 --record game") == 2);
  CHECK(has(shell.err, "the program itself"));
}
