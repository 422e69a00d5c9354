// Lesson 10: a sprite of five frames gallops until it touches the fence.
#include <retrace/basic.hpp>

#include "rider_art.hpp"
using namespace qb;

namespace program {

const Integer ground = 150;
const Integer fence = 280;
SpriteTable sprites;
Integer i;

// Filled line by line, since PAINT would stop at the puff beside it.
void puff(Integer x, Integer y, Integer radius) {
  FOR(i, -radius, radius) {
    const Integer half = SQR(radius * radius + radius - i * i);
    LINE({x - half, y + i * 5 / 6}, STEP({2 * half, 0}), 15);
  }
}

// Whatever is not colour 0 is in the way, so the track runs against the bare sky.
void landscape() {
  CIRCLE({45, 30}, 17, 14);
  PAINT({45, 30}, 14);
  for (const Point& cloud : {Point{130, 45}, Point{240, 25}}) {
    puff(cloud.x - 17, cloud.y + 3, 9);
    puff(cloud.x + 17, cloud.y + 2, 10);
    puff(cloud.x, cloud.y - 1, 14);
  }
  LINE({0, ground}, {319, 199}, 2, BF);
  FOR(i, 1, 60) LINE({i * 83 % 320, ground + 6 + i * i % 43}, STEP({1, -3}), 10);

  FOR(i, 0, 2) {
    LINE({fence + i * 16, ground - 21}, STEP({3, 21}), 15, BF);
    LINE({fence + i * 16 + 3, ground - 21}, STEP({0, 21}), 7);
    LINE({fence - 3, ground - 18 + i * 6}, {319, ground - 17 + i * 6}, i == 1 ? 4 : 15, BF);
  }
}

void main() {
  SCREEN(7);
  PALETTE(0, 11);  // the sky
  PALETTE(5, 0);   // black that is not transparent
  landscape();
  for (const char* frame : gallop) sprites.add_art(frame);
  const Integer halt = sprites.add_art(standing);

  const SpriteStop stop = sprites.animate(
      {.y = ground - rider_height, .vanish = true, .frames = 5, .stop_on_hit = true, .slowness = 30});
  sprites.draw(stop.x, stop.y, halt);
  LOCATE(10, 15);
  COLOR(1);
  PRINT << "Whoa! Stopped at x =" << stop.x;
}

}  // namespace program

int main(int argc, char** argv) { return qb::run(argc, argv, program::main); }
