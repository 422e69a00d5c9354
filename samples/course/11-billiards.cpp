// Lesson 11: all of it together. A still table, a ring of pages, and balls that run on a filtered clock.
#include <retrace/basic.hpp>

#include "billiards_physics.hpp"
using namespace qb;

namespace billiards {

constexpr int backdrop = 4;
constexpr int black = 0, cloth = 2, wood = 6, cushion = 10, white = 15;
constexpr std::array inks{14, 1, 12, 5, 13, 11, 4};

constexpr const char* solid = R"(
    ....#####....
    ..#########..
    .##FF#######.
    ###F#########
    #############
    #############
    #############
    #############
    .###########.
    ..#########..
    ....#####....)";
constexpr const char* striped = R"(
    ....FFFFF....
    ..FFFFFFFFF..
    .FFFFFFFFFFF.
    #############
    #############
    #############
    #############
    #############
    .FFFFFFFFFFF.
    ..FFFFFFF77..
    ....77777....)";

SpriteTable sprites;  // ball n is sprite n + 1
LowPass filter(12);   // moderate, since a loop with collisions takes longer than one without
Table table;
Integer page;

// A pixel of SCREEN 7 is 6/5 as tall as it is wide.
Point on_screen(Vector place) { return {20 + place.real(), 28 + place.imag() * 5 / 6}; }

void draw_table() {
  const auto bed = [](double margin, int colour) {
    LINE(on_screen({-margin, -margin}), on_screen({length + margin, breadth + margin}), colour, BF);
  };
  bed(17, wood);
  bed(4, cushion);
  bed(0, cloth);
  LINE({45, 180}, {275, 194}, 8, BF);  // the tray
  for (const int eighth : {1, 2, 3, 5, 6, 7}) {
    for (const double y : {-11., breadth + 10})
      LINE(on_screen({length * eighth / 8, y}), STEP({1, 1}), white, BF);
  }
  for (const Vector pocket : pockets) {
    CIRCLE(on_screen(pocket), 10, 8);
    PAINT(on_screen(pocket), 8);
    CIRCLE(on_screen(pocket), 9, black);
    PAINT(on_screen(pocket), black);
  }
}

void make_sprites() {
  sprites.add_art(solid, white);
  for (int n = 0; n < 14; ++n) {
    if (n == 4) sprites.add_art(solid, black);  // the middle of the rack
    sprites.add_art(n % 2 == 0 ? solid : striped, inks.at(n % 7));
  }
}

// The balls on the table, and the potted ones in the tray.
void draw_balls() {
  int potted = 0;
  for (int n = 0; n < 16; ++n) {
    const Ball& ball = table.balls.at(n);
    if (ball.on_table) {
      const Point centre = on_screen(ball.place);
      sprites.draw(centre.x - 6, centre.y - 5, n + 1);
    } else if (n != 0) {
      sprites.draw(49 + 15 * potted++, 182, n + 1);
    }
  }
}

void draw_cue(Vector aim, double gap) {
  const auto part = [&](double from, double to, Vector side, int colour) {
    const Vector tip = table.balls[0].place - aim * (radius + gap + side);
    LINE(on_screen(tip - aim * from), on_screen(tip - aim * to), colour);
  };
  for (const double side : {-.5, 0., .5}) {
    part(0, 4, {0, side}, white);
    part(4, 70, {0, side}, 14);
    part(70, 115, {0, 2 * side}, 4);
  }
}

// Brings the balls to the present, and draws them and whatever `more` draws. Any key ends the game.
template <class More>
void show_frame(More more) {
  if (INKEY() != "") END();
  const int contacts = table.advance_to(filter.add(TIMER()).value());
  retrace::spend(2'000 * contacts);  // plain C++ takes no virtual time; this stands for BASIC's
  PCOPY(backdrop, page);
  SCREEN(_, _, page, (page - 1) & 3);
  draw_balls();
  more();
  SCREEN(_, _, _, page);
  page = (page + 1) & 3;
  wait_for_retrace();
}

// The cue goes back slowly and comes forward fast.
void play_shot(double speed) {
  table.respot();
  const Vector aim = table.aim();
  for (const double start = table.time; table.time - start < 1;) {
    show_frame([&] {
      draw_cue(aim, std::max(0., std::min(25 * (table.time - start), 200 * (start + 1 - table.time))));
    });
  }
  table.balls[0].speed = aim * speed;
  while (!table.at_rest()) show_frame([] {});
}

void main() {
  SCREEN(7, _, backdrop, 0);
  draw_table();
  make_sprites();
  while (FOREVER()) {
    table = {};
    table.time = filter.add(TIMER()).value();
    play_shot(620);
    while (!table.cleared()) play_shot(170 + 80 * RND().value());
  }
}

}  // namespace billiards

int main(int argc, char** argv) { return qb::run(argc, argv, billiards::main, {.cpu = "p3"}); }
