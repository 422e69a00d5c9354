// Any statement with any arguments in any mode works or raises a qb::Error, stays inside the viewport of
// the active page, and ends.
#include <random>
#include <retrace/basic.hpp>

#include "core/state.hpp"
#include "screen/screen.hpp"
#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

using namespace qb;
using retrace::VideoMemory;

namespace {

class Monkey {
 public:
  explicit Monkey(unsigned seed) : random_(seed) {}

  void draw() {
    puts_ = false;
    const Point a = point(), b = point();
    const Optional options[] = {optional(), optional(), optional(), optional()};
    const Number size = number();
    const String tile = text(), other = text();
    switch (pick(12)) {
      case 0: return PSET(a, options[0]);
      case 1: return PRESET(a, options[0]);
      case 2: return LINE(a, b, options[0], one_of<Shape>({_, B, BF}), options[1]);
      case 3: return CIRCLE(a, size, options[0], options[1], options[2], options[3]);
      case 4: return CIRCLE(a, size, options[0]);
      case 5: return PAINT(a, options[0], options[1]);
      case 6: return PAINT(a, tile, options[0]);
      case 7: return PAINT(a, tile, options[0], other);
      case 8: return DRAW(commands());
      case 9: return GET(a, b, image_(pick(image_size)));
      case 10: return put(a);
      default: POINT(a.x, a.y), POINT(size), PMAP(a.x, size);
    }
  }

  void change_screen() {
    const Point a = point(), b = point();
    const Optional options[] = {optional(), optional(), optional()};
    switch (pick(13)) {
      case 0: return SCREEN(one_of<Optional>({_, _, _, pick(15)}), options[0], options[1], options[2]);
      case 1: return WIDTH(one_of<Optional>({_, 40, 80, 0}), one_of<Optional>({_, 25, 30, 43, 50, 60}));
      case 2: return PCOPY(Number(pick(9)), a.x);
      case 3: return CLS(options[0]);
      case 4: return COLOR(options[0], options[1], options[2]);
      case 5: return PALETTE(a.x, a.y);
      case 6: return PALETTE_USING(image_(pick(image_size)));
      case 7: return VIEW(a, b, options[0], options[1]);
      case 8: return VIEW_SCREEN(a, b, options[0], options[1]);
      case 9: return pick(2) == 0 ? WINDOW(a, b) : WINDOW_SCREEN(a, b);
      case 10: return write_card_register();
      default: return WINDOW();
    }
  }

  bool puts() const { return puts_; }

 private:
  static constexpr int image_size = 3000;

  int pick(int count) { return static_cast<int>(random_() % count); }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[pick(static_cast<int>(choices.size()))];
  }

  Number number() {
    if (pick(8) == 0) return one_of<Number>({-32768, 32767, 65546, -1, 256, 3e9, -1e38F, 1e-38F, 1e300});
    return one_of<Number>({pick(4), pick(200), pick(200), pick(900) - 200, pick(1300) / 100. - 6.5});
  }
  Optional optional() { return pick(3) == 0 ? Optional(_) : Optional(number()); }
  Point point() { return {number(), number(), pick(6) == 0}; }

  String text() {
    std::string bytes(one_of({0, 1, 3, 4, 12, 64, 255, 300}), '\0');
    for (char& byte : bytes) byte = static_cast<char>(one_of({0, 0, 255, pick(256)}));
    return Text(bytes.data(), bytes.size());
  }

  String commands() {
    std::string text;
    for (int count = pick(8); count > 0; --count) {
      text += one_of({"U", "NE", "BG", "L", "M+9,", "M5,", "S", "TA", "A", "C", "P1,", "X", "R="});
      text += std::to_string(one_of({pick(4), pick(200), pick(99999)}));
    }
    return Text(text.data(), text.size());
  }

  void put(const Point& corner) {
    puts_ = true;
    const int start = pick(image_size);
    image_(start) = one_of({pick(100), pick(100), -pick(9)});
    image_(start + 1) = one_of({pick(100), pick(100), -pick(9)});
    PUT(corner, image_(start), one_of<Action>({PSET, PRESET, AND, OR, XOR}));
  }

  /// The map mask, or the function that combines pixels.
  void write_card_register() {
    const bool sequencer = pick(2) == 0;
    OUT(sequencer ? 0x3C4 : 0x3CE, sequencer ? 2 : 3);
    OUT(sequencer ? 0x3C5 : 0x3CF, pick(32));
  }

  std::mt19937 random_;
  bool puts_ = false;
  Array<Integer> image_{image_size};
};

/// Whether memory is as before, once an area of the active page is put back.
bool changed_only(const detail::Rectangle clip, const VideoMemory& before, const VideoMemory& after) {
  const detail::Screen& screen = detail::screen();
  const auto mended = std::make_unique<VideoMemory>(after);

  auto* original = const_cast<std::uint32_t*>(before.data());
  detail::with_layout(screen.mode().format, [&]<class L>(L) {
    for (int y = clip.top; y <= clip.bottom; ++y) {
      const std::size_t row = screen.surface.address(y);
      if (std::memcmp(&before[row], &after[row], screen.surface.row_words() * sizeof before[0]) == 0)
        continue;
      const int first = L::column(clip.left), last = L::column(clip.right);
      for (int column = first; column <= last; ++column) {
        const auto mask = static_cast<typename L::Cell>((column == first ? L::from(clip.left) : L::all) &
                                                        (column == last ? L::up_to(clip.right) : L::all));
        detail::Brush<L>::copying(L::at(original + row, column))
            .apply(L::at(mended->data() + row, column), mask);
      }
    }
  });
  return *mended == before;
}

}  // namespace

TEST_CASE("Drawing stays inside the viewport of the active page") {
  const int mode = GENERATE(0, 1, 2, 7, 8, 9, 10, 11, 12, 13);
  test::Pc pc(retrace::Adapter::vga);
  Monkey monkey(mode);
  int drawn = 0;
  for (int round = 0; round < 400; ++round) {
    CAPTURE(mode, round);
    if (round % 20 == 0) SCREEN(mode);
    if (round % 2 == 0) test::error_of([&] { monkey.change_screen(); });
    const auto before = std::make_unique<VideoMemory>(pc.machine.video_memory());
    const int error = test::error_of([&] { monkey.draw(); });
    REQUIRE((error == 0 || error == error::illegal_function_call || error == error::overflow));
    if (*before == pc.machine.video_memory()) continue;
    ++drawn;
    // QBasic's PUT holds only one corner to the viewport.
    const detail::Coordinates& coordinates = detail::screen().coordinates;
    REQUIRE(changed_only(monkey.puts() ? coordinates.whole_screen() : coordinates.clip(), *before,
                         pc.machine.video_memory()));
  }
  CHECK(drawn >= (mode == 0 ? 0 : 20));
}

TEST_CASE("The largest circles and lines end") {
  test::Pc pc;
  SCREEN(9);
  CIRCLE({-32700, 100}, 32767, 3);
  CHECK(POINT(67, 100).value() == 3);
  CIRCLE({320, 175}, 32767, 4, -6.283, -3.1416, 1);
  CHECK(POINT(0, 175).value() == 4);
  LINE({-32768, -32768}, {32767, 32767}, 5);
  CHECK(POINT(300, 300).value() == 5);
}

TEST_CASE("PAINT gets through a maze, and round islands with an empty tile") {
  test::Pc pc(retrace::Adapter::vga);
  SCREEN(12);
  for (int y = 0; y < 480; y += 2) LINE({0, y}, {639, y}, 1, _, 0x5555);
  PAINT({0, 1}, 2, 1);
  CHECK(POINT(638, 478).value() == 2);
  PAINT({0, 1}, CHR(0), 1);
  CHECK(POINT(638, 478).value() == 0);
  CHECK(POINT(639, 478).value() == 1);
}

TEST_CASE("A DRAW string that calls itself is an error") {
  test::Pc pc;
  SCREEN(7);
  static String commands;
  commands = "R1 X" + VARPTR_STRING(commands);
  CHECK(test::error_of([] { DRAW(commands); }) == error::out_of_memory);
  commands = "";
}

TEST_CASE("GET from beyond the left or the top is an error") {
  test::Pc pc;
  SCREEN(7);
  Array<Integer> image(100);
  CHECK(test::error_of([&] { GET({-1, 0}, {6, 6}, image); }) == 5);
  CHECK(test::error_of([&] { GET({0, -1}, {6, 6}, image); }) == 5);
}
