// Any file statement with any arguments works or raises a qb::Error, and stays on the drive.
#include <array>
#include <random>

#include "helpers.hpp"

using namespace qb;

namespace {

class FileMonkey {
 public:
  void act() {
    switch (below(20)) {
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
      default: return FILES(name());
    }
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
        "a", "b", "\\", "..", "..\\", ".", "c:", "*", "secret.txt", "nul", "scrn:", " ", "\xE1"};
    String text;
    for (int count = below(4); count >= 0; --count) text += parts[below(parts.size())];
    return text;
  }

  std::mt19937 random_{1981};
  String text_;
  String field_;
  Double value_;
};

}  // namespace

TEST_CASE_METHOD(test::PcWithDrive, "File statements take any arguments, and keep to the drive") {
  FileMonkey monkey;
  int successes = 0;
  for (int step = 0; step < 20000; ++step) {
    if (test::error_of([&] { monkey.act(); }) == 0) ++successes;
  }
  CLOSE();
  CHECK(successes > 2000);
  CHECK(outside_untouched());
}
