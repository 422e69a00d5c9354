// How many pixels of each colour a picture has. In text, a cell counts as one pixel.
#pragma once

#include <array>
#include <cstdint>
#include <retrace/ega/registers.hpp>
#include <retrace/ega/video_memory.hpp>
#include <span>
#include <vector>

namespace retrace {

// The colours in one word of video memory.
class Dots {
 public:
  static constexpr int most = 8;

  Dots(std::uint32_t word, PixelFormat format);

  int size() const { return size_; }
  std::uint8_t operator[](int dot) const { return colours_[dot]; }

 private:
  std::array<std::uint8_t, most> colours_{};
  int size_ = most;
};

class Census {
 public:
  using Counts = std::array<int, 256>;

  void add(std::span<const std::uint32_t> words, PixelFormat format);
  void recolour(std::uint8_t from, std::uint8_t to) {
    add(from, -1);
    add(to, 1);
  }

  const Counts& counts() const { return counts_; }
  // Grows as pixels take a rarer colour, as in drawing, and falls as they take a commoner, as in erasing.
  std::int64_t detail() const { return -sum_of_squares_; }

 private:
  void add(std::uint8_t colour, int pixels) {
    sum_of_squares_ += (2 * std::int64_t{counts_[colour]} + pixels) * pixels;
    counts_[colour] += pixels;
  }

  Counts counts_{};
  std::int64_t sum_of_squares_ = 0;
};

// The fewest and the most pixels of each colour in some pictures.
class CensusRange {
 public:
  explicit CensusRange(const Census& first) : fewest_(first.counts()), most_(first.counts()) {}

  void include(const Census& census);
  // How many pixels would have to change colour to bring the census into the range.
  int distance_to(const Census& census) const;

 private:
  Census::Counts fewest_, most_;
};

// The part of video memory that the program has asked the card to show.
class View {
 public:
  View() = default;
  explicit View(const Registers& registers);

  bool is_that_of(const Registers& registers) const { return settings_ == Settings::of(registers); }
  bool overlaps(Addresses addresses) const;
  const Geometry& geometry() const { return settings_.geometry; }
  int start() const { return settings_.start; }
  const std::vector<Addresses>& runs() const { return runs_; }
  // Text is counted on one scan line of each cell: on every so many rows of a frame.
  int row_step() const { return settings_.row_step; }

 private:
  struct Settings {
    static Settings of(const Registers& registers);
    bool operator==(const Settings&) const = default;

    Geometry geometry;
    int start = -1, words_per_row = 0, split_line = 0, row_step = 1;
  };

  Settings settings_;
  std::vector<Addresses> runs_;
};

}  // namespace retrace
