// A true-colour picture, as the window and the recorders take it.
#pragma once

#include <retrace/ega/frame.hpp>
#include <vector>

namespace retrace {

struct Rect {
  int x, y, width, height;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  bool contains(int at_x, int at_y) const {
    return at_x >= x && at_x < right() && at_y >= y && at_y < bottom();
  }
  Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

struct Image {
  Image() = default;
  Image(int columns, int rows, Rgb fill = 0) : width(columns), height(rows), pixels(columns * rows, fill) {}
  explicit Image(const Frame& frame) { assign(frame); }

  void assign(const Frame& frame);
  // From a frame of the same size.
  void assign_row(const Frame& frame, int y);
  // By the nearest pixel, so that no new colours appear.
  Image scaled(int new_width, int new_height) const;

  Rgb& at(int x, int y) { return pixels[y * width + x]; }
  Rgb at(int x, int y) const { return pixels[y * width + x]; }
  bool operator==(const Image&) const = default;

  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels;
};

}  // namespace retrace
