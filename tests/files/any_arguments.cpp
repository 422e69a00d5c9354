// Any file statement with any arguments works or raises a qb::Error, and stays on the drive.
#include <array>
#include <map>
#include <random>

#include "helpers.hpp"

using namespace qb;
namespace fs = std::filesystem;

namespace {

class FileMonkey {
 public:
  FileMonkey(test::Pc& pc, unsigned seed) : pc_(pc), random_(seed) {}

  void act() {
    switch (below(23)) {
      case 0:
      case 1:
      case 2: return OPEN(MID("IOARBX", 1 + below(6)), file(), name(), number());
      case 3: return CLOSE(file());
      case 4: PRINT(file()) << number() << COMMA << TAB(number()) << text_; return;
      case 5: WRITE(file()) << field_ << number(); return;
      case 6: INPUT_FILE(file()) >> text_ >> value_; return;
      case 7: return LINE_INPUT_FILE(file(), text_);
      case 8: text_ = INPUT_CHARS(number(), file()); return;
      case 9: return below(2) == 0 ? GET(file(), number(), text_) : GET(file());
      case 10: return below(2) == 0 ? PUT(file(), number(), value_) : PUT(file(), _, field_);
      case 11: return FIELD(file(), number(), field_, number(), text_);
      case 12: return LSET(field_, name());
      case 13: return SEEK(file(), number());
      case 14: value_ = LOC(file()) + LOF(file()) + AT_EOF(file()); return;
      case 15: return WIDTH_FILE(file(), number());
      case 16: return below(2) == 0 ? KILL(name()) : NAME(name(), name());
      case 17: return below(2) == 0 ? MKDIR(name()) : RMDIR(name());
      case 18: return CHDIR(name());
      case 19:
      case 20:
      case 21: return SHELL(command());
      default: return FILES(name());
    }
  }

  std::string last_read() const {
    return std::string(text_.data(), text_.size()) + std::to_string(value_.value());
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  int file() { return below(5); }

  int number() {
    constexpr std::array odd{-40000, -1, 0, 255, 256, 300, 40000};
    return below(6) == 0 ? odd[below(odd.size())] : 1 + below(12);
  }

  String name() {
    constexpr std::array parts{
        "a", "b", "\\", "..", "..\\", ".", "c:", "d:", "*", "secret.txt", "nul", "scrn:", " ", "\xE1"};
    String text;
    for (int count = below(4); count >= 0; --count) text += parts[below(parts.size())];
    return text;
  }

  String command() {
    constexpr std::array verbs{"dir ", "dir/b/s/o-s ", "copy ", "ren ",  "del ",
                               "md ",  "rd ",          "cd ",   "type ", "echo "};
    constexpr std::array joints{" ", " ", " ", "+", ">", ">>", "/", "|", "<"};
    String text = verbs[below(verbs.size())];
    text += name();
    for (int count = below(3); count > 0; --count) {
      text += joints[below(joints.size())];
      text += name();
    }
    while (pc_.machine.keyboard().take()) {
    }
    pc_.type("y\r");  // in case DEL asks
    return text;
  }

  test::Pc& pc_;
  std::mt19937 random_;
  String text_;
  String field_;
  Double value_;
};

// Each path under the folder, with the bytes of a file or the target of a link.
std::map<fs::path, std::string> snapshot_of(const test::ScratchFolder& folder) {
  std::map<fs::path, std::string> all;
  for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
    std::string& contents = all[entry.path().lexically_relative(folder.path())];
    if (entry.is_symlink()) {
      contents = fs::read_symlink(entry.path());
    } else if (entry.is_regular_file()) {
      contents = folder.read(entry.path());
    }
  }
  return all;
}

// A drive with files, links, a mount and a program's own folder, on which the monkey is let loose.
struct Playground {
  Playground() {
    for (const char* name : {"drive/a", "drive/b/a", "drive/b/b/ab", "mounted/a", "own/aa", "own/secret.txt"})
      folder.write(name, std::string(name) + "\r\n12,34\r\n");
    fs::create_symlink("a", folder / "drive/AB");
    fs::create_symlink("../a", folder / "drive/b/AA");
    fs::create_directory_symlink("b/b", folder / "drive/BA");
    test::backdate(folder);
  }

  // All that the program sees.
  std::vector<std::string> play(unsigned seed, bool scratch) const {
    test::Pc pc;
    const Runtime runtime(pc.machine, folder / "drive",
                          {.environment = {},
                           .mounts = {{"C:\\BB", folder / "mounted"}},
                           .own_folder = folder / "own",
                           .scratch = scratch});
    FileMonkey monkey(pc, seed);
    std::vector<std::string> seen;
    for (int step = 0; step < 1500; ++step) {
      const int error = test::error_of([&] { monkey.act(); });
      seen.push_back(std::to_string(error) + monkey.last_read() + std::exchange(pc.transcript, ""));
    }
    CLOSE();
    return seen;
  }

  test::ScratchFolder folder;
};

}  // namespace

TEST_CASE("A scratch drive acts like a real one, and changes nothing") {
  const unsigned seed = GENERATE(range(1U, 13U));
  CAPTURE(seed);
  const Playground real, scratch;
  const auto before = snapshot_of(scratch.folder);
  const auto expected = real.play(seed, false);
  const auto seen = scratch.play(seed, true);
  const auto [wanted, got] = std::ranges::mismatch(expected, seen);
  if (got != seen.end()) CHECK(*got == *wanted);
  CHECK(snapshot_of(real.folder) != before);
  CHECK(snapshot_of(scratch.folder) == before);
}

TEST_CASE_METHOD(test::PcWithDrive, "File statements take any arguments, and keep to the drive") {
  FileMonkey monkey(pc, 1981);
  int successes = 0;
  for (int step = 0; step < 20000; ++step) {
    if (test::error_of([&] { monkey.act(); }) == 0) ++successes;
  }
  CLOSE();
  CHECK(successes > 2000);
  CHECK(outside_untouched());
}
