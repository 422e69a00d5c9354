// From a program's coordinates to pixels: VIEW, WINDOW, STEP, and the pen, which is the last point drawn.
#pragma once

#include <retrace/basic/graphics.hpp>

#include "screen/geometry.hpp"

namespace qb::detail {

class Coordinates {
 public:
  enum Axis { horizontal, vertical };

  explicit Coordinates(int width = 0, int height = 0);

  const Rectangle& whole_screen() const { return screen_; }
  /// The only part of the screen that may be drawn on.
  const Rectangle& clip() const { return clip_; }
  bool has_viewport() const { return has_viewport_; }
  /// With `moves_origin`, coordinates count from the viewport's corner and WINDOW spans it alone.
  void set_viewport(const Rectangle& area, bool moves_origin);
  void remove_viewport();

  void set_window(float x1, float y1, float x2, float y2, bool upwards);
  void remove_window() { has_window_ = false; }
  bool y_runs_upwards() const { return has_window_ && scales_[vertical].factor < 0; }

  Pixel pen() const { return pen_; }
  // For DRAW, which knows nothing of VIEW and WINDOW, and keeps 256ths of a pixel between its turned moves.
  Pixel pen_fraction() const { return pen_fraction_; }
  void set_pen(Pixel pixel, Pixel fraction = {}) {
    pen_ = pixel;
    pen_fraction_ = fraction;
  }
  void centre_pen();
  int pen_in_viewport(Axis axis) const;
  float pen_in_window(Axis axis) const;

  /// Two INTEGERs that need only the origin added.
  bool is_plain(const Point& point) const { return is_plain(point.x, point.y) && !point.relative; }
  Pixel move_pen(const Point& point) {
    const Pixel pixel = is_plain(point) ? plain_pixel(point.x, point.y) : follow(point);
    set_pen(pixel);
    return pixel;
  }
  Pixel pixel_at(Number x, Number y) const { return is_plain(x, y) ? plain_pixel(x, y) : convert(x, y); }
  int radius_in_pixels(Number radius) const;

  // PMAP. Pixels count from the origin here.
  int to_pixels(Axis axis, float world) const;
  float to_world(Axis axis, int pixels) const;

 private:
  /// One axis of a WINDOW. `start` is at the origin, and `end` at the far edge.
  struct Scale {
    float start = 0, end = 0;
    double factor = 1, inverse = 1;  // pixels to a unit, and units to a pixel
  };

  bool is_plain(Number x, Number y) const {
    return x.type() == Type::Integer && y.type() == Type::Integer && !has_window_;
  }
  Pixel plain_pixel(Number x, Number y) const {
    return {wrapped(frame_.left + x.to_long()), wrapped(frame_.top + y.to_long())};
  }
  Pixel follow(const Point& point);
  Pixel convert(Number x, Number y) const;
  Pixel pixel_of(float x, float y) const;

  void fit_window();

  Rectangle screen_;
  Rectangle clip_;
  Rectangle frame_;  // its corner is the origin, and WINDOW spans it
  bool has_viewport_ = false;
  bool has_window_ = false;
  Scale scales_[2];
  Pixel pen_;
  Pixel pen_fraction_;
  float world_pen_[2] = {};  // under WINDOW, STEP counts from here, unrounded
};

/// Rounds as QBasic rounds a coordinate: a half to even, Overflow beyond a LONG, and then 16 bits of that.
inline int rounded_coordinate(Wide value) { return wrapped(round_to_long(value)); }

}  // namespace qb::detail
