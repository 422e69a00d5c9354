#include <retrace/runner/image.hpp>

namespace retrace {

void Image::assign(const Frame& frame) {
  width = frame.width;
  height = frame.height;
  pixels.resize(frame.pixels.size());
  for (int y = 0; y < height; ++y) assign_row(frame, y);
}

void Image::assign_row(const Frame& frame, int y) {
  const Palette& colours = *frame.palettes[y];
  const std::uint8_t* number = &frame.pixels[y * width];
  Rgb* pixel = &at(0, y);
  for (const Rgb* row_end = pixel + width; pixel != row_end;) *pixel++ = colours[*number++];
}

Image Image::scaled(int new_width, int new_height) const {
  Image result(new_width, new_height);
  if (pixels.empty()) return result;
  std::vector<int> columns(new_width);
  for (int x = 0; x < new_width; ++x) columns[x] = x * width / new_width;
  Rgb* pixel = result.pixels.data();
  for (int y = 0; y < new_height; ++y) {
    const Rgb* row = &pixels[y * height / new_height * width];
    for (const int column : columns) *pixel++ = row[column];
  }
  return result;
}

}  // namespace retrace
