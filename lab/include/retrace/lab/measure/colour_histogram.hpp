// A histogram of a picture: how many pixels it has of each colour. In text modes, a cell counts as one pixel.
#pragma once

#include <array>
#include <cstdint>
#include <retrace/ega/registers.hpp>
#include <retrace/ega/video_memory.hpp>
#include <span>
#include <vector>

namespace retrace {

// The colours of the pixels that one word of video memory holds.
class WordPixels {
 public:
  static constexpr int most = 8;

  WordPixels(std::uint32_t word, PixelFormat format);

  int size() const { return size_; }
  std::uint8_t operator[](int dot) const { return colours_[dot]; }

 private:
  std::array<std::uint8_t, most> colours_{};
  int size_ = most;
};

class ColourHistogram {
 public:
  using Counts = std::array<int, 256>;

  void add(std::span<const std::uint32_t> words, PixelFormat format);
  void recolour(std::uint8_t from, std::uint8_t to) {
    add(from, -1);
    add(to, 1);
  }

  const Counts& counts() const { return counts_; }
  // A measure of how much is on the picture. It grows when pixels take a rarer colour, as in drawing, and
  // falls when they take a more common one, as in erasing.
  std::int64_t detail() const { return -sum_of_squares_; }

 private:
  void add(std::uint8_t colour, int pixels) {
    sum_of_squares_ += (2 * std::int64_t{counts_[colour]} + pixels) * pixels;
    counts_[colour] += pixels;
  }

  Counts counts_{};
  std::int64_t sum_of_squares_ = 0;
};

// For each colour, the lowest and the highest count among several histograms.
class HistogramRange {
 public:
  explicit HistogramRange(const ColourHistogram& first) : fewest_(first.counts()), most_(first.counts()) {}

  void include(const ColourHistogram& histogram);
  // How many pixels would have to change colour to bring the histogram into the range.
  int distance_to(const ColourHistogram& histogram) const;

 private:
  ColourHistogram::Counts fewest_, most_;
};

// The part of video memory that the program has asked the card to show.
class VisibleArea {
 public:
  VisibleArea() = default;
  explicit VisibleArea(const Registers& registers);

  // The same area of another page.
  VisibleArea moved_to(int start) const;

  bool matches(const Registers& registers) const { return settings_ == Settings::of(registers); }
  bool overlaps(Addresses addresses) const;
  const Geometry& geometry() const { return settings_.geometry; }
  int start() const { return settings_.start; }
  const std::vector<Addresses>& runs() const { return runs_; }
  // Where each row of a frame begins.
  const std::vector<std::uint16_t>& rows() const { return rows_; }
  // The distance between the rows of a frame that are counted. In text modes, only one scan line of each cell
  // is.
  int row_step() const { return settings_.row_step; }

 private:
  struct Settings {
    static Settings of(const Registers& registers);
    bool operator==(const Settings&) const = default;

    Geometry geometry;
    int start = -1, words_per_row = 0, split_line = 0, row_step = 1;
  };

  Settings settings_;
  std::vector<std::uint16_t> rows_;
  std::vector<Addresses> runs_;
};

}  // namespace retrace
