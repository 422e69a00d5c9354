#include "gallery/richness.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <retrace/emu/fonts.hpp>
#include <set>

namespace retrace::lab {
namespace {

// These were chosen by looking at galleries of several hundred public programs.
constexpr double for_letter = 0.015, for_text_graphics = 0.2, for_plain_colour = 0.12, for_noise = 0.3,
                 for_edge = 1;
constexpr int full_ink = 6 * 255;  // a stroke across the cell; a lone dot or a dim line counts for less
constexpr std::size_t most_colours = 32;

using Dots = std::array<std::uint8_t, 16>;

bool is_letter(Dots dots, int height) {
  static const auto letters = [] {
    std::map<int, std::set<Dots>> by_height;
    for (const int rows : {8, 14, 16}) {
      for (int glyph = '!'; glyph <= '~'; ++glyph) {
        Dots shape{};
        std::copy_n(&rom_font(rows)[glyph * rows], rows, shape.begin());
        by_height[rows].insert(shape);
      }
    }
    return by_height;
  }();
  const auto font = letters.find(height);
  if (font == letters.end()) return false;
  if (font->second.contains(dots)) return true;
  for (int row = 0; row < height; ++row) dots[row] ^= 0xFF;
  return font->second.contains(dots);
}

int contrast(Rgb a, Rgb b) {
  const auto in = [&](int shift) {
    return std::abs(static_cast<int>(a >> shift & 0xFF) - static_cast<int>(b >> shift & 0xFF));
  };
  return a == b ? 0 : (in(16) + 2 * in(8) + in(0) + 255) / 5;
}

class CellCounter {
 public:
  CellCounter(const Frame& frame, int width, int height, bool is_text)
      : frame_(frame), palette_(*frame.palettes[0]), width_(width), height_(height), is_text_(is_text) {}

  void add(int left, int top) {
    ++cells_;
    const Rgb first = palette_[frame_.pixel(left, top)];
    Dots dots{};
    int edges = 0, ink = 0;
    for (int y = 0; y < height_; ++y) {
      const std::uint8_t* row = &frame_.pixels[(top + y) * frame_.width + left];
      Rgb before = palette_[row[0]];
      for (int dot = 0; dot < 8; ++dot) {
        const std::uint8_t number = row[dot * (width_ / 8)];
        is_used_[number] = true;
        edges += palette_[number] != before ? 1 : 0;
        before = palette_[number];
        ink += contrast(before, first);
        dots[y] = static_cast<std::uint8_t>(dots[y] << 1 | (before != first ? 1 : 0));
      }
    }
    if (dots == Dots{}) {
      ++plain_cells_[first];
    } else {
      sum_ += is_letter(dots, height_) ? for_letter
              : is_text_               ? for_text_graphics
              : edges > 5 * height_    ? for_noise
                                       : std::min(ink, full_ink) * for_edge / full_ink;
    }
  }

  double richness() const {
    int plain = 0, background = 0;
    for (const auto& [colour, count] : plain_cells_) plain += count, background = std::max(background, count);
    std::set<Rgb> colours;
    for (std::size_t number = 0; number < is_used_.size(); ++number) {
      if (is_used_[number]) colours.insert(palette_[number]);
    }
    const double filled =
        (sum_ + (plain - background) * for_plain_colour * (is_text_ ? for_text_graphics : 1)) / cells_;
    return std::sqrt(filled) *
           (0.75 + std::log2(static_cast<double>(std::min(colours.size(), most_colours))) / 4);
  }

 private:
  const Frame& frame_;
  const Palette& palette_;
  int width_, height_;
  bool is_text_;
  int cells_ = 0;
  double sum_ = 0;
  std::map<Rgb, int> plain_cells_;
  std::array<bool, 256> is_used_{};
};

}  // namespace

double richness_of(const Frame& frame, const Machine& machine) {
  const BiosData& bios = machine.bios_data();
  const int width = std::max(frame.width / std::max<int>(bios.word(BiosData::columns), 1), 8);
  const int height = std::clamp<int>(bios.word(BiosData::character_height), 8, 16);
  if (frame.width < width || frame.height < height) return 0;
  CellCounter counter(frame, width, height, bios.byte(BiosData::video_mode) <= 3);
  for (int top = 0; top + height <= frame.height; top += height) {
    for (int left = 0; left + width <= frame.width; left += width) counter.add(left, top);
  }
  return counter.richness();
}

}  // namespace retrace::lab
