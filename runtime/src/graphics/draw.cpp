// DRAW.
#include <retrace/basic/wide_maths.hpp>

#include "core/macro_reader.hpp"
#include "core/state.hpp"
#include "graphics/brushes.hpp"
#include "graphics/line.hpp"
#include "graphics/paint.hpp"
#include "values/wide_constants.hpp"

namespace qb {
namespace {

using namespace detail;

class Interpreter {
 public:
  Interpreter(Screen& screen, Text commands)
      : screen_(screen), coordinates_(screen.coordinates), turtle_(screen.turtle), reader_(commands) {}

  void run() {
    while (!reader_.at_end()) {
      obey(reader_.next());
      screen_.surface.spend({screen_cost::draw_letter});
    }
  }

 private:
  void obey(char letter) {
    switch (letter) {
      case 'U': return go(0, -1);
      case 'D': return go(0, 1);
      case 'L': return go(-1, 0);
      case 'R': return go(1, 0);
      case 'E': return go(1, -1);
      case 'F': return go(1, 1);
      case 'G': return go(-1, 1);
      case 'H': return go(-1, -1);
      case 'M': return move();
      case 'B': draws_nothing_ = true; return;
      case 'N': returns_ = true; return;
      case 'A': return turn_to(90 * number_within(0, 3));
      case 'T': return turn();
      case 'S': turtle_.scale = number_within(1, 255); return;
      case 'C': return set_colour();
      case 'P': return paint();
      case 'X': return reader_.include_substring();
      default: raise(error::illegal_function_call);
    }
  }

  std::optional<int> number_if_any() {
    screen_.surface.spend({screen_cost::draw_number});
    return reader_.number();
  }

  int number() {
    const std::optional<int> value = number_if_any();
    if (!value) raise(error::illegal_function_call);
    return *value;
  }

  int number_within(int lowest, int highest) {
    const int value = number();
    require(value >= lowest && value <= highest);
    return value;
  }

  /// M, P and TA take a missing number as 0, except at the end of the string.
  int number_or_zero() {
    require(reader_.peek() != 0);
    return number_if_any().value_or(0);
  }

  std::pair<int, int> two_numbers() {
    const int first = number_or_zero();
    require(reader_.next() == ',');
    screen_.surface.spend({screen_cost::draw_letter + screen_cost::draw_number});
    return {first, number_or_zero()};
  }

  void go(int x_sign, int y_sign) {
    const int length = number_if_any().value_or(1);
    move_by(x_sign * length, y_sign * length);
  }

  void move() {
    const bool relative = reader_.peek() == '+' || reader_.peek() == '-';
    const auto [x, y] = two_numbers();
    if (relative) return move_by(x, y);
    arrive({x, y}, {});
  }

  /// The product wraps at 16 bits, and the fraction is dropped.
  int scaled(int length) const { return turtle_.scale == 0 ? length : wrapped(length * turtle_.scale) / 4; }

  void move_by(int right, int down) {
    const int dx = scaled(right), dy = scaled(down);
    const Pixel pen = coordinates_.pen(), fraction = coordinates_.pen_fraction();
    if (!turtle_.turned) return arrive({wrapped(pen.x + dx), wrapped(pen.y + dy)}, fraction);

    // In 256ths of a pixel, and turned so that the figure keeps its shape on a 4:3 tube.
    screen_.surface.spend({screen_cost::draw_turned_move});
    const Wide aspect = screen_.mode().aspect / Wide{256};
    const Wide cosine = 256 * turtle_.cosine, sine = 256 * turtle_.sine;
    const int x = fraction.x + round_to_long(dx * cosine + dy * sine / aspect);
    const int y = fraction.y + round_to_long(dy * cosine - dx * sine * aspect);
    const Pixel whole{(x + 128) >> 8, (y + 128) >> 8};
    arrive({wrapped(pen.x + whole.x), wrapped(pen.y + whole.y)}, {x - 256 * whole.x, y - 256 * whole.y});
  }

  void arrive(Pixel target, Pixel fraction) {
    if (!draws_nothing_) {  // drawn from the far end, which shows when the line is clipped
      with_layout(screen_.format(), [&]<class L>(L) {
        draw_line(screen_, brush_for<L>(screen_, L::solid(turtle_.colour)), target, coordinates_.pen());
      });
    }
    if (!returns_) coordinates_.set_pen(target, fraction);
    draws_nothing_ = returns_ = false;
  }

  void turn() {
    require(reader_.next() == 'A');
    const int degrees = number_or_zero();
    require(degrees >= -360 && degrees <= 360);
    turn_to(degrees);
  }

  void turn_to(int degrees) {
    turtle_.turned = degrees != 0;
    if (!turtle_.turned) return;
    const Wide angle = degrees * wide_pi / 180;
    turtle_.cosine = static_cast<float>(wide_cos(angle));
    turtle_.sine = static_cast<float>(wide_sin(angle));
    screen_.surface.spend({screen_cost::draw_turn});
  }

  void set_colour() {
    turtle_.colour = screen_.drawable(number());
    screen_.surface.spend({screen_cost::draw_number});
  }

  void paint() {
    const auto [colour, border] = two_numbers();
    turtle_.colour = screen_.drawable(colour);
    paint_area(screen_, coordinates_.pen(), turtle_.colour, screen_.drawable(border));
  }

  Screen& screen_;
  Coordinates& coordinates_;
  Turtle& turtle_;
  MacroReader reader_;
  bool draws_nothing_ = false;  // B: the next move draws nothing
  bool returns_ = false;        // N: the next move leaves the pen where it is
};

}  // namespace

void DRAW(Text commands) {
  Interpreter(graphics_screen(), commands).run();
  retrace::statement(screen_cost::draw);
}

}  // namespace qb
