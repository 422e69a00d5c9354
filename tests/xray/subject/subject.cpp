// C++ for the X-ray to look at. The tests find its lines by their comments.
#include <retrace/basic.hpp>

using namespace qb;

namespace {

constexpr int radius = 12;
Single speed;
String title;

struct Ball {
  Integer x, y;

  void draw() const {
    PSET({x, y}, 2);  // member
    PSET({0, 0}, 0);
  }
};

void show(const Ball& ball, const String& name) {
  const double wobble = 0.25 * ball.x.value();
  CIRCLE({ball.x, ball.y + wobble}, radius, LEN(name));  // function
  ball.draw();
}

}  // namespace

void SUBJECT() {
  SCREEN(7);
  speed = -1.5;
  title = "a title of more than sixteen letters";
  Ball ball{40, 50};
  LINE({0, 0}, {speed, LEN(title)}, LEN(Text("ball")));  // main
  show(ball, "Bob");
  const auto move = [&](int by) {
    ball.x = ball.x + by;  // lambda
  };
  move(3);
  show(ball, "Bob");
  PSET({0, 0}, LEN(ball));
  SLEEP();
}
