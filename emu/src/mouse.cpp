#include <algorithm>
#include <cstdlib>
#include <retrace/emu/machine.hpp>
#include <retrace/emu/video_page.hpp>
#include <string_view>
#include <utility>

namespace retrace {
namespace {

constexpr int units_a_cell = 8;
constexpr int white = 15;

// clang-format off
constexpr std::array<std::string_view, Mouse::pointer_size> arrow_picture{
    "##",
    "#.#",
    "#..#",
    "#...#",
    "#....#",
    "#.....#",
    "#......#",
    "#.......#",
    "#........#",
    "#.....#####",
    "#..#..#",
    "#.###..#",
    "##  #..#",
    "     #..#",
    "     #..#",
    "      ##"};
// clang-format on

constexpr Mouse::Pointer arrow() {
  Mouse::Pointer pointer;
  for (int y = 0; y < Mouse::pointer_size; ++y) {
    Mouse::Masks& row = pointer.rows[y] = {0xFFFF, 0};
    for (std::uint16_t bit = 0x8000; const char dot : arrow_picture[y]) {
      if (dot != ' ') row.keeps ^= bit;
      if (dot == '.') row.flips ^= bit;
      bit >>= 1;
    }
  }
  return pointer;
}

int rounded_down(int value, int step) { return value - (value % step + step) % step; }

}  // namespace

void Mouse::move_to_pixel(Point pixel) { roll_to({pixel.x * units_a_pixel_, pixel.y}); }

// A program that draws its own pointer may set a range in its own units: larger than the screen, or the
// pixels of a 320-pixel mode. The whole screen is then mapped to that range.
void Mouse::move_across(double x, double y) {
  const auto place = [&](double part, int screen, int pixels, int low, int high) {
    const bool own_units =
        !ever_shown_ && low == 0 && (high > screen * 5 / 4 || std::abs(high - pixels) <= 1);
    const int units = own_units && std::abs(high - screen) > 1 ? high + 1 : screen;
    return std::clamp(static_cast<int>(part * units), 0, units - 1);
  };
  roll_to({place(x, screen_.x, screen_.x / units_a_pixel_, top_left_.x, bottom_right_.x),
           place(y, screen_.y, screen_.y, top_left_.y, bottom_right_.y)});
}

void Mouse::roll_to(Point place) {
  const Point from = std::exchange(user_position_, place).value_or(place_);
  const auto roll = [](int& motion, std::int64_t units, int gearing) {
    constexpr int wrap = 8 << 16;  // the counters are words
    motion = static_cast<int>((motion + units * gearing) % wrap);
  };
  roll(motion_.x, place.x - from.x, gearing_.x);
  roll(motion_.y, place.y - from.y, gearing_.y);
  set_position(place);
}

void Mouse::set_button(Button button, bool down) {
  if ((buttons_ >> button & 1) == static_cast<int>(down)) return;
  buttons_ ^= 1 << button;
  Clicks& clicks = (down ? presses_ : releases_)[button];
  clicks = {(clicks.count + 1) & 0x7FFF, position()};
}

void Mouse::reset() {
  erase();
  mode_changed();
  place_ = {screen_.x / 2, screen_.y / 2};
  gearing_ = {8, 16};
  motion_ = {};
  presses_ = releases_ = {};
}

void Mouse::mode_changed() {
  const VideoPage page(machine_, 0);
  units_a_pixel_ = page.columns() <= 40 ? 2 : 1;
  screen_.y = page.is_text() ? units_a_cell * page.rows() : page.height();
  // As recorded, only the CGA's 320-pixel modes report an odd x.
  grid_ = page.is_text() ? Point{units_a_cell * units_a_pixel_, units_a_cell}
                         : Point{page.highest_colour() > 3 ? units_a_pixel_ : 1, 1};
  pointer_ = arrow();
  hides_ = 1;
  ever_shown_ = false;
  drawn_at_.reset();
  set_range({0, 0}, {screen_.x - 1, screen_.y - 1});
}

void Mouse::show() {
  hides_ = std::max(hides_ - 1, 0);
  erase();
  draw();
}

void Mouse::hide() {
  hides_ = std::min(hides_ + 1, 0x7FFF);
  erase();
}

void Mouse::set_pointer(const Pointer& pointer) {
  erase();
  pointer_ = pointer;
  draw();
}

void Mouse::set_position(Point place) {
  place = {std::clamp(place.x, top_left_.x, bottom_right_.x),
           std::clamp(place.y, top_left_.y, bottom_right_.y)};
  if (std::exchange(place_, place) == place) return;
  erase();
  draw();
}

void Mouse::set_range(Point top_left, Point bottom_right) {
  top_left_ = {std::min(top_left.x, bottom_right.x), std::min(top_left.y, bottom_right.y)};
  bottom_right_ = {std::max(top_left.x, bottom_right.x), std::max(top_left.y, bottom_right.y)};
  set_position(place_);
}

Mouse::Point Mouse::take_motion() {
  const Point steps{motion_.x / 8, motion_.y / 8};
  motion_ = {motion_.x % 8, motion_.y % 8};
  return steps;
}

Mouse::Clicks Mouse::take_presses(Button button) {
  return {std::exchange(presses_[button].count, 0), presses_[button].last_place};
}

Mouse::Clicks Mouse::take_releases(Button button) {
  return {std::exchange(releases_[button].count, 0), releases_[button].last_place};
}

Mouse::Point Mouse::position() const {
  return {rounded_down(place_.x, grid_.x), rounded_down(place_.y, grid_.y)};
}

Mouse::Point Mouse::pixel() const { return {position().x / units_a_pixel_, position().y}; }

void Mouse::draw() {
  if (!shown()) return;
  ever_shown_ = true;
  const VideoPage page(machine_, pointer_.page);
  if (page.is_text()) {
    const Point cell = drawn_at_.emplace(Point{pixel().x / units_a_cell, pixel().y / units_a_cell});
    covered_[0][0] = page.cell(cell.y, cell.x);
    return page.set_cell(cell.y, cell.x, (covered_[0][0] & pointer_.cell.keeps) ^ pointer_.cell.flips);
  }
  const Point corner =
      drawn_at_.emplace(Point{pixel().x - pointer_.hot_spot.x, pixel().y - pointer_.hot_spot.y});
  for (int y = 0; y < pointer_size; ++y) {
    const Masks row = pointer_.rows[y];
    for (int x = 0; x < pointer_size; ++x) {
      const int bit = 0x8000 >> x;
      const int under = covered_[y][x] = static_cast<std::uint16_t>(page.pixel(corner.x + x, corner.y + y));
      page.set_pixel(corner.x + x, corner.y + y,
                     ((row.keeps & bit) != 0 ? under : 0) ^ ((row.flips & bit) != 0 ? white : 0));
    }
  }
}

void Mouse::erase() {
  const std::optional<Point> at = std::exchange(drawn_at_, std::nullopt);
  if (!at) return;
  const VideoPage page(machine_, pointer_.page);
  if (page.is_text()) return page.set_cell(at->y, at->x, covered_[0][0]);
  for (int y = 0; y < pointer_size; ++y) {
    for (int x = 0; x < pointer_size; ++x) page.set_pixel(at->x + x, at->y + y, covered_[y][x]);
  }
}

}  // namespace retrace
