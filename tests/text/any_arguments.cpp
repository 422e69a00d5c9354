// Any console statement with any arguments in any mode works or raises a qb::Error.
#include <algorithm>
#include <random>

#include "helpers.hpp"

using namespace qb;

namespace {

class Monkey {
 public:
  Monkey(test::Pc& pc, unsigned seed) : pc_(pc), random_(seed) {}

  void act() {
    switch (below(14)) {
      case 0: return LOCATE(optional(), optional());
      case 1: return LOCATE(optional(), optional(), optional(), optional(), optional());
      case 2: PRINT << text() << number() << COMMA << text() << SEMI; return;
      case 3: PRINT << TAB(number()) << text() << SPC(number()); return;
      case 4: PRINT.USING(text()) << number() << text(); return;
      case 5: WRITE << number() << text(); return;
      case 6: return VIEW_PRINT(number(), number());
      case 7: return VIEW_PRINT();
      case 8: SCREEN_AT(number(), number(), number()); return;
      case 9: return KEY(number(), text());
      case 10: return below(2) == 0 ? KEY_ON() : KEY_OFF();
      case 11: return KEY_LIST();
      case 12: return WIDTH(below(2) == 0 ? 40 : 80, std::array{25, 30, 43, 50, 60}[below(5)]);
      default: return type_a_line();
    }
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }

  double number() {
    constexpr std::array odd{-1e300, -32768., -1., 0., .5, 255., 256., 32767., 32768., 1e10};
    return below(4) == 0 ? odd[below(odd.size())] : below(below(2) == 0 ? 27 : 83);
  }

  Optional optional() { return below(3) == 0 ? Optional() : Optional(number()); }

  String text() {
    constexpr std::string_view alphabet = "##..,+-$*^\\!&_ a\b\t\n\v\f\r\x1C\x1D\x1E\x1F\xDB";
    std::string bytes(below(below(4) == 0 ? 200 : 8), ' ');
    for (char& byte : bytes) byte = alphabet[below(alphabet.size())];
    return Text(bytes.data(), bytes.size());
  }

  void type_a_line() {
    for (int key = 0; key < 14; ++key) pc_.machine.keyboard().type(static_cast<std::uint8_t>(14 + below(40)));
    pc_.type("\r");
    String line;
    LINE_INPUT(text(), line);
  }

  test::Pc& pc_;
  std::mt19937 random_;
};

}  // namespace

TEST_CASE("Console statements take any arguments, and keep to their page") {
  const int mode = GENERATE(0, 1, 2, 7, 8, 9, 11, 12, 13);
  CAPTURE(mode);
  test::Pc pc(retrace::Adapter::vga);
  SCREEN(mode);
  Monkey monkey(pc, mode);
  int errors = 0;
  for (int step = 0; step < 3000; ++step) {
    try {
      monkey.act();
    } catch (const Error&) {
      ++errors;
    }
    const retrace::BiosData& bios = pc.machine.bios_data();
    const int row = CSRLIN().value();
    const int column = POS(0).value();
    REQUIRE((row >= 1 && row <= bios.byte(retrace::BiosData::last_row) + 1));
    REQUIRE((column >= 1 && column <= bios.word(retrace::BiosData::columns)));
  }
  CHECK((errors > 100 && errors < 2000));

  // No page 0 reaches this far.
  const retrace::VideoMemory& memory = pc.machine.video_memory();
  CHECK(std::all_of(memory.begin() + 40000, memory.end(), [&](auto word) { return word == memory.back(); }));
}
