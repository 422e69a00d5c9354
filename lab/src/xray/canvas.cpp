#include <retrace/lab/canvas.hpp>

#include <algorithm>
#include <array>
#include <retrace/emu/fonts.hpp>
#include <span>
#include <utility>

namespace retrace {
namespace {

// For each pixel of each glyph, how many of its quarters are lit.
struct Font {
  Font(int rom_height, int halves_per_dot)
      : width(4 * halves_per_dot), height(rom_height * halves_per_dot / 2) {
    const auto rom = rom_font(rom_height);
    for (int y = 0; y < 256 * height; ++y) {
      for (int x = 0; x < width; ++x) {
        int lit = 0;
        for (int quarter = 0; quarter < 4; ++quarter)
          lit +=
              rom[(2 * y + quarter / 2) / halves_per_dot] >> (7 - (2 * x + quarter % 2) / halves_per_dot) & 1;
        quarters.push_back(static_cast<std::uint8_t>(lit));
      }
    }
  }

  int width, height;
  std::vector<std::uint8_t> quarters;
};

const Font& font_of(Canvas::Size size) {
  static const std::array<Font, 3> fonts{{{16, 2}, {14, 3}, {14, 4}}};
  return fonts[static_cast<int>(size)];
}

// Spreads red, green and blue apart in 64 bits, so that several colours can be added without a carry between
// them.
constexpr std::uint64_t widened(Rgb colour) {
  return (colour & 0xFF) | (colour & 0xFF00) << 8 | std::uint64_t{colour & 0xFF0000} << 16;
}

// Multiplies a sum of widened colours by share / 65,536, and packs the result as a colour.
constexpr Rgb part_of(std::uint64_t sum, std::uint64_t share) {
  const auto part = [&](int shift) { return static_cast<Rgb>((sum >> shift & 0xFFFF) * share >> 16); };
  return part(32) << 16 | part(16) << 8 | part(0);
}

// Evenly spaced places in the source, the same number for each pixel of the result.
std::vector<int> sample_places(int source, int result) {
  std::vector<int> places(static_cast<std::size_t>(std::min((source + result - 1) / result, 16) * result));
  const int count = static_cast<int>(places.size());
  for (int i = 0; i < count; ++i) places[i] = (2 * i + 1) * source / (2 * count);
  return places;
}

void enlarge(const Frame& frame, std::span<const int> columns, std::span<const int> rows, Image& image) {
  for (int y = 0; y < image.height; ++y) {
    Rgb* pixel = &image.at(0, y);
    if (y > 0 && rows[y] == rows[y - 1]) {
      std::copy_n(pixel - image.width, image.width, pixel);
      continue;
    }
    const Palette& colours = *frame.palettes[rows[y]];
    const std::uint8_t* numbers = &frame.pixels[rows[y] * frame.width];
    for (const int column : columns) *pixel++ = colours[numbers[column]];
  }
}

void mix(const Frame& frame, std::span<const int> columns, std::span<const int> rows, Image& image) {
  const std::size_t across = columns.size() / image.width, down = rows.size() / image.height;
  const std::uint64_t share = (0x10000 + across * down - 1) / (across * down);
  std::vector<std::uint64_t> sums(image.width);
  std::array<std::uint64_t, std::tuple_size_v<Palette>> colours{};
  const Palette* palette = nullptr;
  for (int y = 0; y < image.height; ++y) {
    for (const int row : rows.subspan(y * down, down)) {
      if (std::exchange(palette, &*frame.palettes[row]) != &*frame.palettes[row])
        std::ranges::transform(*palette, colours.begin(), widened);
      const std::uint8_t* numbers = &frame.pixels[row * frame.width];
      for (std::size_t first = 0; first < across; ++first) {
        for (std::size_t x = 0; x < sums.size(); ++x)
          sums[x] += colours[numbers[columns[first + x * across]]];
      }
    }
    // Mixed colours are cut to sixteen levels a channel, so that they do not use up a GIF's palette.
    for (Rgb* pixel = &image.at(0, y); std::uint64_t & sum : sums)
      *pixel++ = (part_of(std::exchange(sum, 0), share) >> 4 & 0x0F0F0F) * 0x11;
  }
}

}  // namespace

Image fitted(const Frame& frame, int width, int height) {
  Image image(width, height);
  if (frame.pixels.empty()) return image;
  const auto fit = frame.width <= width && frame.height <= height ? enlarge : mix;
  fit(frame, sample_places(frame.width, width), sample_places(frame.height, height), image);
  return image;
}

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
  const Font& font = font_of(size);
  for (const char character : cp437) {
    if (x < 0 || y < 0 || x + font.width > image_.width || y + font.height > image_.height) break;
    const std::uint8_t* lit = &font.quarters[static_cast<std::uint8_t>(character) * font.width * font.height];
    for (int line = 0; line < font.height && character != ' '; ++line) {
      for (Rgb& pixel : std::span(&image_.at(x, y + line), font.width)) {
        if (*lit != 0) pixel = part_of(widened(colour) * *lit + widened(pixel) * (4 - *lit), 0x4000);
        ++lit;
      }
    }
    x += font.width;
  }
  return x;
}

void Canvas::paste(int x, int y, const Image& picture) {
  for (int line = 0; line < picture.height; ++line)
    std::copy_n(&picture.pixels[line * picture.width], picture.width, &image_.at(x, y + line));
}

void Canvas::dim(Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) image_.at(x, y) -= image_.at(x, y) >> 2 & 0x3F3F3F;
  }
}

}  // namespace retrace
