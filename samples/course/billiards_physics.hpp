// Balls of equal mass that roll, collide and drop. Plain C++, in which one unit is a pixel's width.
#pragma once

#include <algorithm>
#include <array>
#include <complex>

namespace billiards {

using Vector = std::complex<double>;  // x + iy

inline constexpr double radius = 6.5;
inline constexpr double length = 280, breadth = 156;  // between the cushions
inline constexpr double pocket_reach = 12;
inline constexpr double slowing = 26;  // of the speed, in a second
inline constexpr double cushion_bounce = .8;
inline constexpr double stiffness = 300'000;  // a collision lasts 4 ms
inline constexpr double step = .0002;         // seconds
inline constexpr std::array<Vector, 6> pockets{
    {{0, 0}, {length / 2, -4}, {length, 0}, {0, breadth}, {length / 2, breadth + 4}, {length, breadth}}};

inline double dot(Vector a, Vector b) { return (a * std::conj(b)).real(); }
inline Vector unit(Vector a) { return std::polar(1., std::arg(a)); }

struct Ball {
  Vector place{}, speed{};
  bool on_table = true;
};

// Two balls that touch are a stiff spring, which pushes along the line between their centres. A ball in a
// rack pushes several others at once, and so the rack scatters. Tells whether they touch.
inline bool push_apart(Ball& a, Ball& b) {
  const Vector apart = b.place - a.place;
  if (!a.on_table || !b.on_table || std::norm(apart) >= 4 * radius * radius) return false;
  const Vector push = unit(apart) * stiffness * (2 * radius - std::abs(apart)) * step;
  a.speed -= push;
  b.speed += push;
  return true;
}

inline double off_cushions(double place, double speed, double far_side) {
  const bool bounces = (place < radius && speed < 0) || (place > far_side - radius && speed > 0);
  return bounces ? -cushion_bounce * speed : speed;
}

inline void roll(Ball& ball) {
  if (ball.speed == Vector{}) return;
  ball.place += ball.speed * step;
  ball.speed *= std::max(1 - slowing * step / std::abs(ball.speed), 0.);
  ball.speed = {off_cushions(ball.place.real(), ball.speed.real(), length),
                off_cushions(ball.place.imag(), ball.speed.imag(), breadth)};
  for (const Vector pocket : pockets) {
    if (std::abs(ball.place - pocket) < pocket_reach) ball = {.on_table = false};
  }
}

// Ball 0 is the white one.
struct Table {
  static constexpr Vector head_spot{length / 4, breadth / 2};

  Table() {
    balls[0].place = head_spot + Vector{0, 9};
    for (int row = 0, number = 1; row < 5; ++row) {
      for (int i = 0; i <= row; ++i) {
        balls.at(number++).place =
            Vector{length * .7, breadth / 2} + Vector{row * 1.733, 2.001 * (i - row / 2.)} * radius;
      }
    }
  }

  // Gives the number of contacts, counted at every step.
  int advance_to(double seconds) {
    int contacts = 0;
    for (; time < seconds; time += step) {
      for (auto ball = balls.begin(); ball != balls.end(); ++ball) {
        roll(*ball);
        for (auto other = balls.begin(); other != ball; ++other)
          contacts += push_apart(*ball, *other) ? 1 : 0;
      }
    }
    return contacts;
  }

  bool at_rest() const {
    return std::ranges::all_of(balls, [](const Ball& ball) { return ball.speed == Vector{}; });
  }

  bool cleared() const { return std::ranges::none_of(balls.begin() + 1, balls.end(), &Ball::on_table); }

  // Puts a potted white ball back, on the first free place from the head spot on.
  void respot() {
    const auto is_near = [&](const Ball& ball) {
      return ball.on_table && std::abs(ball.place - balls[0].place) < 2 * radius;
    };
    if (balls[0].on_table) return;
    balls[0].place = head_spot;
    while (std::ranges::any_of(balls, is_near)) balls[0].place += 1;
    balls[0].on_table = true;
  }

  // The direction of the straightest short shot that sends a ball towards a pocket.
  Vector aim() const {
    Vector best = 1;
    double best_ease = -1;
    for (auto ball = balls.begin() + 1; ball != balls.end(); ++ball) {
      for (const Vector pocket : pockets) {
        const Vector onward = pocket - ball->place;
        const Vector to_contact = ball->place - 2 * radius * unit(onward) - balls[0].place;
        const double ease =
            std::pow(dot(unit(to_contact), unit(onward)), 3) / (std::abs(to_contact) + std::abs(onward));
        if (!ball->on_table || ease <= best_ease) continue;
        best_ease = ease;
        best = unit(to_contact);
      }
    }
    return best;
  }

  std::array<Ball, 16> balls{};
  double time = 0;
};

}  // namespace billiards
