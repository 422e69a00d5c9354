#include <array>
#include <retrace/basic.hpp>
#include <string>

#include "support/catch.hpp"
#include "support/errors.hpp"
#include "support/test_pc.hpp"

namespace {

using qb::_;
using qb::Heading;
using qb::SpriteStop;

int colour_at(int x, int y) { return qb::POINT(x, y).value(); }

// The colours of a box of the screen, written as text art is.
std::string art_at(int left, int top, int width, int height) {
  std::string art;
  for (int y = top; y < top + height; ++y) {
    for (int x = left; x < left + width; ++x) art += ".123456789ABCDEF"[colour_at(x, y)];
    art += '\n';
  }
  return art;
}

std::array<int, 3> outcome(const SpriteStop& stop) { return {stop.x.value(), stop.y.value(), stop.reason}; }

// SCREEN 7, and five sprites of 4 by 2 pixels whose colours are their numbers.
struct Stage : test::Pc {
  Stage() {
    qb::SCREEN(7);
    machine.settle_picture();
    for (int ink = 1; ink <= 5; ++ink) table.add_art("####\n####", ink);
  }

  bool blank() const { return machine.video_memory() == empty; }

  qb::SpriteTable table;
  inline static const retrace::VideoMemory empty{};
};

// Notes the sprite on row 0 of each frame that the monitor shows.
struct Watcher : retrace::Host {
  void show(const retrace::Frame& frame) override {
    const auto lit = std::ranges::find_if(frame.pixels, [](int colour) { return colour != 0; });
    const std::string seen = lit == frame.pixels.end()
                                 ? "none"
                                 : std::to_string(*lit) + "@" + std::to_string(lit - frame.pixels.begin());
    if (sightings.empty() || sightings.back() != seen) sightings.push_back(seen);
  }

  std::vector<std::string> sightings;
};

}  // namespace

TEST_CASE_METHOD(Stage, "a pattern is 21 rows of 3 bytes") {
  std::uint8_t pattern[63] = {0xA0, 0, 0x01, 0x40};
  pattern[62] = 0x01;
  CHECK(table.add_pattern(pattern, 14).value() == 6);
  table.draw(10, 10, 6);
  CHECK(art_at(10, 10, 24, 2) == "E.E....................E\n.E......................\n");
  CHECK(colour_at(33, 30) == 14);
}

TEST_CASE_METHOD(Stage, "text art has colours, ink and holes, and may be indented and ragged") {
  qb::LINE({0, 0}, {9, 9}, 7, qb::BF);
  table.draw(0, 0, table.add_art("\r\n   .#a0\r\n\t3\r\n", 2));
  CHECK(art_at(0, 0, 5, 3) == "72A.7\n37777\n77777\n");
}

TEST_CASE("an image from GET is a sprite in every mode, with colour 0 transparent") {
  test::Pc pc(retrace::Adapter::vga);
  qb::SCREEN(GENERATE(1, 2, 7, 9, 12, 13));
  qb::LINE({3, 0}, {13, 3}, 1, qb::B);
  qb::PSET({5, 1}, 3);
  qb::Array<qb::Integer> image(100);
  qb::GET({3, 0}, {13, 3}, image);
  qb::SpriteTable table;
  table.add_image(image);
  qb::PSET({59, 22}, 1);
  table.animate({.x = 50, .y = 20, .steps = 1});
  qb::PSET({9, 2}, 1);
  CHECK(art_at(50, 20, 14, 4) == art_at(0, 0, 14, 4));
}

TEST_CASE_METHOD(Stage, "x and y are the top left corner") {
  CHECK(outcome(table.animate(21, 31, 1, 0, 0, 1, 0, 1, 1)) == std::array{21, 31, 0});
  CHECK(art_at(20, 30, 6, 4) == "......\n.1111.\n.1111.\n......\n");
}

TEST_CASE_METHOD(Stage, "d is left, right, up or down") {
  CHECK(outcome(table.animate(100, 100, 0, 2, 1, 1, 0, 1, 1)) == std::array{94, 100, 0});
  CHECK(outcome(table.animate(100, 100, 1, 2, 1, 1, 0, 1, 1)) == std::array{106, 100, 0});
  CHECK(outcome(table.animate(100, 100, 2, 2, 1, 1, 0, 1, 1)) == std::array{100, 94, 0});
  CHECK(outcome(table.animate(100, 100, 3, 2, 1, 1, 0, 1, 1)) == std::array{100, 106, 0});
}

TEST_CASE_METHOD(Stage, "l counts steps of 3 pixels") {
  CHECK(outcome(table.animate(0, 0, 1, 20, 0, 1, 0, 1, 1)) == std::array{60, 0, 0});
  CHECK(art_at(0, 0, 65, 1) == std::string(60, '.') + "1111.\n");
}

TEST_CASE_METHOD(Stage, "each edge ends the move at the last place that fits") {
  const auto towards = [&](Heading heading) {
    return outcome(table.animate({.x = 100, .y = 101, .heading = heading, .slowness = 1}));
  };
  CHECK(towards(Heading::left) == std::array<int, 3>{1, 101, SpriteStop::edge});
  CHECK(towards(Heading::right) == std::array<int, 3>{316, 101, SpriteStop::edge});
  CHECK(towards(Heading::up) == std::array<int, 3>{100, 2, SpriteStop::edge});
  CHECK(towards(Heading::down) == std::array<int, 3>{100, 197, SpriteStop::edge});
}

TEST_CASE_METHOD(Stage, "s = 1 vanishes and s = 0 stays") {
  table.animate(0, 0, 1, 5, 1, 1, 0, 1, 1);
  CHECK(blank());
  table.animate(0, 0, 1, 5, 0, 1, 0, 1, 1);
  CHECK(colour_at(15, 0) == 1);
}

TEST_CASE_METHOD(Stage, "f frames from n on reach the monitor in turn, with no gap between them") {
  Watcher watcher;
  qb::wait_for_retrace();
  machine.attach(watcher);
  machine.scan_from(machine.now());
  table.animate(0, 0, 1, 6, 1, 3, 0, 5, 2);
  machine.settle_picture();
  CHECK(watcher.sightings ==
        std::vector<std::string>{"2@0", "3@3", "4@6", "2@9", "3@12", "4@15", "2@18", "none"});
}

TEST_CASE_METHOD(Stage, "c = 1 stops on the first lit pixel that the sprite covers") {
  qb::LINE({50, 0}, {50, 20}, 9);
  CHECK(outcome(table.animate(0, 5, 1, 99, 1, 1, 1, 1, 1)) == std::array<int, 3>{48, 5, SpriteStop::hit});
  CHECK(art_at(48, 5, 4, 1) == "..9.\n");
  CHECK(outcome(table.animate(49, 5, 1, 99, 0, 1, 1, 1, 1)) == std::array<int, 3>{49, 5, SpriteStop::hit});

  qb::PSET({20, 101}, 9);
  const qb::Integer gap = table.add_art("###\n...\n###");
  CHECK(table.animate({.y = 100, .steps = 20, .stop_on_hit = true, .first = gap}).x.value() == 60);
}

TEST_CASE_METHOD(Stage, "c = 0 passes through and leaves the background whole") {
  for (int x = 0; x < 320; ++x) qb::LINE({x, 0}, {319 - x, 40}, x % 16);
  const retrace::VideoMemory before = machine.video_memory();
  CHECK(outcome(table.animate(1, 17, 1, 100, 1, 5, 0, 1, 1)) == std::array{301, 17, 0});
  CHECK((machine.video_memory() == before));
}

TEST_CASE_METHOD(Stage, "v delays by 1.536 ms a unit, rounded up to whole frames") {
  const auto [v, frames] = GENERATE(std::pair{1, 1}, std::pair{10, 1}, std::pair{11, 2}, std::pair{255, 24});
  qb::wait_for_retrace();
  const double start = qb::seconds_since_boot();
  table.animate(0, 0, 1, 10, 0, 1, 0, v, 1);
  CHECK((qb::seconds_since_boot() - start) * 59.923 == Approx(10 * frames).margin(.1));
}

TEST_CASE_METHOD(Stage, "sprites go to the active page") {
  qb::SCREEN(_, _, 2, 0);
  table.draw(0, 0, 3);
  CHECK(colour_at(0, 0) == 3);
  CHECK(frame().pixel(0, 0) == 0);
}

TEST_CASE_METHOD(Stage, "a bad parameter is error 5 and draws nothing") {
  const std::array<std::array<double, 2>, 9> just_outside{
      {{-1, 317}, {-1, 199}, {-1, 4}, {-1, 32'768}, {-1, 2}, {0, 5}, {-1, 2}, {0, 256}, {0, 6}}};
  for (std::size_t which = 0; which < just_outside.size(); ++which) {
    for (const double bad : {just_outside[which][0], just_outside[which][1], 1e20}) {
      std::array<double, 9> a{0, 0, 1, 1, 0, 1, 0, 1, 2};
      a[which] = bad;
      CAPTURE(which, bad);
      CHECK(test::error_of([&] { table.animate(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8]); }) ==
            5);
    }
  }
  CHECK(blank());
}

TEST_CASE_METHOD(Stage, "bad sprites and text mode are error 5") {
  qb::Array<qb::Integer> image(10);
  CHECK(test::error_of([&] { table.add_image(image); }) == 5);
  image(0) = image(1) = 100;
  CHECK(test::error_of([&] { table.add_image(image); }) == 5);
  CHECK(test::error_of([&] { table.add_pattern("short"); }) == 5);
  CHECK(test::error_of([&] { table.add_art(" \n"); }) == 5);
  CHECK(test::error_of([&] { table.add_art("#x#"); }) == 5);
  CHECK(test::error_of([&] { table.add_art("#", 256); }) == 5);
  CHECK(table.count().value() == 5);
  CHECK(test::error_of([&] { table.draw(318, 0, 1); }) == 5);
  qb::SCREEN(0);
  CHECK(test::error_of([&] { table.animate({}); }) == 5);
}
