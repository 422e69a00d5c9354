#include "graphics/coordinates.hpp"

#include "screen/costs.hpp"

namespace qb::detail {

namespace {

float in_world(Number coordinate) {
  retrace::charge(screen_cost::world_coordinate + (coordinate.is_whole() ? screen_cost::whole_to_world : 0));
  return coordinate.to_single();
}

/// Every coordinate is a SINGLE on its way in, even a LONG or a DOUBLE.
inline int in_pixels(Number coordinate) {
  if (coordinate.type() != Type::Integer) retrace::charge(screen_cost::real_coordinate);
  if (coordinate.is_whole() && fits_integer(coordinate.to_long())) return coordinate.to_long();
  return rounded_coordinate(coordinate.to_single());
}

Pixel moved(Pixel from, Number x, Number y) {
  return {wrapped(from.x + in_pixels(x)), wrapped(from.y + in_pixels(y))};
}

}  // namespace

Coordinates::Coordinates(int width, int height)
    : screen_{0, 0, width - 1, height - 1}, clip_(screen_), frame_(screen_) {}

void Coordinates::set_viewport(const Rectangle& area, bool moves_origin) {
  clip_ = area;
  frame_ = moves_origin ? area : screen_;
  has_viewport_ = true;
  if (has_window_) fit_window();
}

void Coordinates::remove_viewport() {
  set_viewport(screen_, false);
  has_viewport_ = false;
}

void Coordinates::set_window(float x1, float y1, float x2, float y2, bool upwards) {
  require(x1 != x2 && y1 != y2);
  scales_[horizontal] = {std::min(x1, x2), std::max(x1, x2)};
  scales_[vertical] = {std::min(y1, y2), std::max(y1, y2)};
  if (upwards) std::swap(scales_[vertical].start, scales_[vertical].end);
  has_window_ = true;
  fit_window();
}

// The factors are DOUBLEs and all else is Wide. That decides how points midway between two pixels are
// rounded.
void Coordinates::fit_window() {
  for (const Axis axis : {horizontal, vertical}) {
    Scale& scale = scales_[axis];
    const int span = (axis == horizontal ? frame_.width() : frame_.height()) - 1;
    scale.factor = static_cast<double>(span / (Wide{scale.end} - scale.start));
    scale.inverse = static_cast<double>((Wide{scale.end} - scale.start) / span);
    world_pen_[axis] = to_world(axis, pen_in_viewport(axis));
  }
}

void Coordinates::centre_pen() {
  set_pen({frame_.left + frame_.width() / 2, frame_.top + frame_.height() / 2});
  for (const Axis axis : {horizontal, vertical}) world_pen_[axis] = to_world(axis, pen_in_viewport(axis));
}

int Coordinates::pen_in_viewport(Axis axis) const {
  return wrapped(axis == horizontal ? pen_.x - frame_.left : pen_.y - frame_.top);
}

float Coordinates::pen_in_window(Axis axis) const {
  return has_window_ ? world_pen_[axis] : static_cast<float>(pen_in_viewport(axis));
}

int Coordinates::to_pixels(Axis axis, float world) const {
  if (!has_window_) return rounded_coordinate(world);
  return rounded_coordinate((Wide{world} - scales_[axis].start) * scales_[axis].factor);
}

float Coordinates::to_world(Axis axis, int pixels) const {
  if (!has_window_) return static_cast<float>(pixels);
  return static_cast<float>(pixels * Wide{scales_[axis].inverse} + scales_[axis].start);
}

int Coordinates::radius_in_pixels(Number radius) const {
  if (radius.is_whole() && !has_window_) {
    require(radius.to_long() >= 0);
    return radius.to_integer();
  }
  const Wide length = radius.to_single();
  require(length >= 0);
  return narrow_to_integer(round_to_long(has_window_ ? length * scales_[horizontal].factor : length));
}

Pixel Coordinates::pixel_of(float x, float y) const {
  return {wrapped(frame_.left + to_pixels(horizontal, x)), wrapped(frame_.top + to_pixels(vertical, y))};
}

Pixel Coordinates::convert(Number x, Number y) const {
  if (has_window_) return pixel_of(in_world(x), in_world(y));
  return moved({frame_.left, frame_.top}, x, y);
}

Pixel Coordinates::follow(const Point& point) {
  if (!has_window_) return moved(point.relative ? pen_ : Pixel{frame_.left, frame_.top}, point.x, point.y);
  float x = in_world(point.x), y = in_world(point.y);
  if (point.relative) {
    x = round_to_real<float>(Wide{x} + world_pen_[horizontal]);
    y = round_to_real<float>(Wide{y} + world_pen_[vertical]);
  }
  world_pen_[horizontal] = x;
  world_pen_[vertical] = y;
  return pixel_of(x, y);
}

}  // namespace qb::detail
