#include "xray/canvas.hpp"

#include <algorithm>
#include <retrace/emu/fonts.hpp>

namespace retrace {

void Canvas::fill(Rect area, Rgb colour) {
  const int left = std::max(area.x, 0);
  const int width = std::min(area.right(), image_.width) - left;
  if (width <= 0) return;
  for (int y = std::max(area.y, 0); y < std::min(area.bottom(), image_.height); ++y) {
    std::fill_n(&image_.at(left, y), width, colour);
  }
}

void Canvas::outline(Rect area, int thickness, Rgb colour) {
  fill({area.x, area.y, area.width, thickness}, colour);
  fill({area.x, area.bottom() - thickness, area.width, thickness}, colour);
  fill({area.x, area.y, thickness, area.height}, colour);
  fill({area.right() - thickness, area.y, thickness, area.height}, colour);
}

void Canvas::line(int x0, int y0, int x1, int y1, Rgb colour) {
  const int steps = std::max({std::abs(x1 - x0), std::abs(y1 - y0), 1});
  for (int i = 0; i <= steps; ++i)
    fill({x0 + (x1 - x0) * i / steps, y0 + (y1 - y0) * i / steps, 2, 2}, colour);
}

int Canvas::text(int x, int y, std::string_view cp437, Rgb colour, Size size) {
  const int scale = size == Size::large ? 2 : 1;
  const int height = size == Size::large ? 14 : 16;
  for (const char character : cp437) {
    const auto glyph = rom_font(height).subspan(static_cast<std::uint8_t>(character) * height, height);
    for (int row = 0; row < height; ++row) {
      for (int dot = 0; dot < 8; ++dot) {
        if ((glyph[row] << dot & 0x80) != 0) fill({x + dot * scale, y + row * scale, scale, scale}, colour);
      }
    }
    x += 8 * scale;
  }
  return x;
}

void Canvas::picture(Rect area, const Frame& frame) {
  if (frame.pixels.empty()) return fill(area, 0);
  std::vector<int> columns(area.width);
  for (int x = 0; x < area.width; ++x) columns[x] = x * frame.width / area.width;
  for (int y = 0; y < area.height; ++y) {
    const int row = y * frame.height / area.height;
    const Palette& colours = *frame.palettes[row];
    const std::uint8_t* numbers = &frame.pixels[row * frame.width];
    Rgb* pixel = &image_.at(area.x, area.y + y);
    for (const int column : columns) *pixel++ = colours[numbers[column]];
  }
}

void Canvas::dim(Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) image_.at(x, y) -= image_.at(x, y) >> 2 & 0x3F3F3F;
  }
}

}  // namespace retrace
