// What a run protects, and what it says when it fails, for a program that names its sources.
#include <unistd.h>

#include <cstdio>
#include <retrace/basic.hpp>
#include <retrace/host/run.hpp>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

// The program is game/G.BAS with the include game/art.png, and is started from the folder above.
class Game : public test::ScratchFolder {
 public:
  Game() {
    write("game/G.BAS", "CLS\r\n  OPEN \"\x1A\x82\"\r\n");
    write("game/art.png", "include");
  }

  int run(
      Words words, const std::function<void()>& program = [] {}) {
    words.insert(words.begin(), {"G.BAS", "--headless"});
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    const char* const sources[] = {"game/G.BAS", "game/art.png", nullptr};

    const test::ScratchFolder capture;
    std::FILE* file = std::fopen((capture / "err").c_str(), "w");
    const int real_errors = dup(STDERR_FILENO);
    const fs::path real_folder = fs::current_path();
    dup2(fileno(file), STDERR_FILENO);
    fs::current_path(path());
    static const std::function<void()>* body = nullptr;  // qb::run takes a plain function
    body = &program;
    const int status =
        qb::run(static_cast<int>(argv.size()), argv.data(), [] { (*body)(); }, {.sources = sources});
    fs::current_path(real_folder);
    dup2(real_errors, STDERR_FILENO);
    close(real_errors);
    std::fclose(file);
    err = capture.read("err");
    return status;
  }

  bool said(const std::string& part) const { return err.find(part) != std::string::npos; }

  std::string err;
};

}  // namespace

TEST_CASE_METHOD(Game, "no output replaces a source, however it is spelled or linked") {
  fs::create_symlink("game/G.BAS", path() / "soft.gif");
  fs::create_hard_link(path() / "game/G.BAS", path() / "hard.wav");
  fs::create_directory_symlink("game", path() / "alias");
  fs::create_directory(path() / "frames");
  fs::create_symlink("../game/G.BAS", path() / "frames/000007.png");
  const std::string before = read("game/G.BAS");
  for (const Words& words : std::vector<Words>{{"--record", "game/G.BAS"},
                                               {"--record", "soft.gif"},
                                               {"--wav", "hard.wav"},
                                               {"--trace", (path() / "game/G.BAS").string()},
                                               {"--screenshot", "alias/./art.png"},
                                               {"--screenshot", "none/../game/art.png"},
                                               {"--frames", "game/G.BAS"},
                                               {"--frames", "frames"}}) {
    CAPTURE(words);
    CHECK(run(words) == 2);
    CHECK(said(words[0] + " " + words[1] + ": this would replace the source game/"));
  }
  CHECK(read("game/G.BAS") == before);
  CHECK(read("game/art.png") == "include");
}

TEST_CASE_METHOD(Game, "no output replaces another") {
  write("a.gif", "old");
  fs::create_symlink("a.gif", path() / "a.wav");
  for (const Words& words : std::vector<Words>{{"--record", "a.gif", "--wav", "a.wav"},
                                               {"--wav", "out", "--trace", "./out"},
                                               {"--trace", "out", "--frames", "out/"},
                                               {"--screenshot", "out/000001.png", "--frames", "out"}}) {
    CAPTURE(words);
    CHECK(run(words) == 2);
    CHECK(said("this would replace " + words[0]));
  }
  CHECK(read("a.gif") == "old");
  CHECK_FALSE(fs::exists(path() / "out"));
  CHECK(run({"--wav", "/dev/null", "--trace", "/dev/null", "--frames", ".", "--screenshot", "last.png"}) ==
        0);
}

TEST_CASE_METHOD(Game, "an output's name says its format") {
  for (const Words& words : std::vector<Words>{{"--screenshot", "x.jpg", ".png"},
                                               {"--record", "x.avi", ".gif"},
                                               {"--wav", "x.mp3", ".wav"},
                                               {"--trace", "x.json", ".csv"}}) {
    CHECK(run({words[0], words[1]}) == 2);
    CHECK(said(words[2]));
    CHECK_FALSE(fs::exists(path() / words[1]));
  }
  CHECK(run({"--screenshot", "X.PNG", "--record", "plain"}) == 0);
  CHECK(read("plain").starts_with("GIF"));
}

TEST_CASE_METHOD(Game, "a file error shows its line, the file, where it was sought, and the options") {
  CHECK(run({}, [] {
          retrace::detail::meter.place = {2, 0};
          qb::OPEN("d:\\qb\\x.dat", qb::FOR_INPUT, 1);
        }) == 1);
  const std::string here = fs::canonical(path()).string();
  CHECK(err.starts_with("G.BAS:2: error 76: Path not found\n    OPEN \"→é\"\n"));
  CHECK(said("\"d:\\qb\\x.dat\" was sought as " + here + "/QB/X.DAT, and under " + here + "/game\n"));
  CHECK(said("--drive DIR"));
  CHECK(said("--mount 'D:\\QB=DIR'"));
}

TEST_CASE_METHOD(Game, "the options --drive and --mount say where files are") {
  write("game/x.dat", "");
  write("disk=2/y.dat", "");
  const auto open_x = [] { qb::OPEN("C:\\QB\\X.DAT", qb::FOR_INPUT, 1); };
  CHECK(run({}, open_x) == 0);
  CHECK(said("game/x.dat stands in"));
  CHECK(run({"--drive", "."}, open_x) == 1);
  CHECK(run({"--drive", ".", "--mount", "c:\\qb=game", "--mount", "A:=disk=2"}, [&] {
          open_x();
          qb::OPEN("A:Y.DAT", qb::FOR_INPUT, 2);
        }) == 0);
  CHECK(err.empty());
  for (const char* bad :
       {"game", "=game", "C:\\QB=", "C:\\QB=none", "C:QB=game", "C:\\*=game", "C:\\€=game"}) {
    CHECK(run({"--mount", bad}) == 2);
    CHECK(said(std::string("--mount: '") + bad));
  }
}

TEST_CASE_METHOD(Game, "a mode that only a VGA has names the option") {
  for (const int mode : {11, 12, 13}) {
    CHECK(run({"--adapter", "ega"}, [mode] { qb::SCREEN(mode); }) == 1);
    CHECK(said("--adapter vga"));
  }
  CHECK(run({"--adapter", "ega"}, [] { qb::WIDTH(80, 50); }) == 1);
  CHECK(said("--adapter vga"));
  CHECK(run({}, [] { qb::SCREEN(14); }) == 1);
  CHECK_FALSE(said("--adapter"));
}

TEST_CASE_METHOD(Game, "the advice for a trapped error does not stick to a later one") {
  CHECK(run({"--adapter", "ega"}, [] {
          CHECK_THROWS_AS(qb::SCREEN(13), qb::Error);
          qb::ERROR(5);
        }) == 1);
  CHECK(said("error 5"));
  CHECK_FALSE(said("--adapter"));
}

TEST_CASE_METHOD(Game, "a chip's number counts cycles and says so, and a profile takes any case") {
  for (const char* chip : {"286", "586", "8086", "80486"}) {
    CHECK(run({"--cpu", chip}) == 0);
    CHECK(said(std::string(chip) + " cycles"));
    CHECK(said("xt, at, 386, 486 and p3"));
  }
  for (const char* plain : {"XT", "At", "P3", "486", "3000"}) {
    CHECK(run({"--cpu", plain}) == 0);
    CHECK(err.empty());
  }
}
