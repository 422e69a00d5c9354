#include <retrace/host/image.hpp>

namespace retrace {

void Image::assign(const Frame& frame) {
  width = frame.width;
  height = frame.height;
  pixels.resize(frame.pixels.size());
  const std::uint8_t* number = frame.pixels.data();
  Rgb* pixel = pixels.data();
  for (const auto& palette : frame.palettes) {
    const Palette& colours = *palette;
    for (const Rgb* row_end = pixel + width; pixel != row_end;) *pixel++ = colours[*number++];
  }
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
