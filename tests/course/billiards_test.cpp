#include "../../samples/course/billiards_physics.hpp"
#include "support/catch.hpp"

using namespace billiards;

namespace {

// Shoots the white ball at 100 to the right, at a ball that lies `offset` from it. Gives the two 0.1 s later.
std::pair<Ball, Ball> after_shot_at(Vector offset) {
  Table table;
  table.balls[0] = {{50, 50}, {100, 0}};
  table.balls[1] = {Vector{50, 50} + offset};
  table.advance_to(.1);
  return {table.balls[0], table.balls[1]};
}

}  // namespace

TEST_CASE("a ball that hits another full stops dead") {
  const auto [white, other] = after_shot_at(2 * radius + 1);
  CHECK(std::abs(white.speed) == 0);
  CHECK(other.speed.real() == Approx(100 - slowing * .1).margin(.5));
}

TEST_CASE("after a cut the balls part at a right angle") {
  const auto [white, other] = after_shot_at(std::polar(2 * radius, .5) + 1.);
  CHECK(std::arg(other.speed) == Approx(.5).margin(.02));
  CHECK(dot(unit(white.speed), unit(other.speed)) == Approx(0).margin(.02));
}

TEST_CASE("the first shots pot balls, and leave none inside another or a cushion") {
  Table table;
  for (int shot = 0; shot < 4; ++shot) {
    table.respot();
    table.balls[0].speed = table.aim() * (shot == 0 ? 620. : 200.);
    while (!table.at_rest()) table.advance_to(table.time + .1);
  }
  std::vector<Vector> places;
  for (const Ball& ball : table.balls) {
    if (!ball.on_table) continue;
    CHECK(std::abs(ball.place.real() - length / 2) < length / 2 - radius + 1);
    CHECK(std::abs(ball.place.imag() - breadth / 2) < breadth / 2 - radius + 1);
    for (const Vector other : places) CHECK(std::abs(ball.place - other) > 2 * radius - 1);
    places.push_back(ball.place);
  }
  CHECK(places.size() < 15);
}
