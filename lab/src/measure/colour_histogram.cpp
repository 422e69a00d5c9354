#include <retrace/lab/measure/colour_histogram.hpp>

#include <algorithm>
#include <retrace/ega/scan_out.hpp>
#include <utility>

namespace retrace {
namespace {

// Gives a text cell a colour for the histogram. A blank has its background colour, and any other cell is
// hashed to a number above 15.
std::uint8_t colour_of_cell(unsigned character, unsigned attribute) {
  const bool blank = character == ' ' || character == 0 || character == 255;
  return static_cast<std::uint8_t>(blank ? attribute >> 4 & 7 : 16 + (character + 37 * attribute) % 239);
}

}  // namespace

WordPixels::WordPixels(std::uint32_t word, PixelFormat format) {
  switch (format) {
    case PixelFormat::text:
      size_ = 1;
      colours_[0] = colour_of_cell(plane_of(word, 0), plane_of(word, 1));
      break;
    case PixelFormat::planar:
      for (int dot = 0; dot < most; ++dot) {
        const std::uint32_t bits = word >> dot & in_all_planes(1);
        colours_[dot] = (bits | bits >> 7 | bits >> 14 | bits >> 21) & 15;
      }
      break;
    case PixelFormat::two_bit:
      for (int dot = 0; dot < most; ++dot) colours_[dot] = word >> 2 * dot & 3;
      break;
    case PixelFormat::eight_bit:
      size_ = 4;
      for (int dot = 0; dot < size_; ++dot) colours_[dot] = plane_of(word, dot);
  }
}

void ColourHistogram::add(std::span<const std::uint32_t> words, PixelFormat format) {
  for (auto run = words.begin(); run != words.end();) {
    const auto end =
        std::find_if(run, words.end(), [word = *run](std::uint32_t next) { return next != word; });
    const WordPixels dots(*run, format);
    for (int dot = 0; dot < dots.size(); ++dot) add(dots[dot], static_cast<int>(end - run));
    run = end;
  }
}

void HistogramRange::include(const ColourHistogram& histogram) {
  for (std::size_t colour = 0; colour < fewest_.size(); ++colour) {
    fewest_[colour] = std::min(fewest_[colour], histogram.counts()[colour]);
    most_[colour] = std::max(most_[colour], histogram.counts()[colour]);
  }
}

int HistogramRange::distance_to(const ColourHistogram& histogram) const {
  int lacking = 0, surplus = 0;
  for (std::size_t colour = 0; colour < fewest_.size(); ++colour) {
    lacking += std::max(fewest_[colour] - histogram.counts()[colour], 0);
    surplus += std::max(histogram.counts()[colour] - most_[colour], 0);
  }
  return std::max(lacking, surplus);
}

VisibleArea::Settings VisibleArea::Settings::of(const Registers& registers) {
  const Geometry geometry = registers.geometry();
  const Crtc& crtc = registers.crtc;
  const int row_step = geometry.format == PixelFormat::text ? crtc.lines_per_row() : 1;
  return {geometry, crtc.start_address(), crtc.words_per_row(), crtc.split_line(), row_step};
}

VisibleArea::VisibleArea(const Registers& registers)
    : settings_(Settings::of(registers)), rows_(ScanOut::row_addresses(registers)) {
  std::vector<Addresses> rows;
  for (std::size_t row = 0; row < rows_.size(); row += row_step()) {
    const int end = rows_[row] + geometry().characters;
    rows.push_back(Addresses{rows_[row], end}.within(Addresses::all()));
    if (end > Addresses::all().end) rows.push_back({0, end - Addresses::all().end});
  }
  std::ranges::sort(rows, {}, &Addresses::first);
  for (const Addresses row : rows) {
    if (!runs_.empty() && row.first <= runs_.back().end) {
      runs_.back() = runs_.back().around(row);
    } else {
      runs_.push_back(row);
    }
  }
}

VisibleArea VisibleArea::moved_to(int start) const {
  VisibleArea moved = *this;
  const int distance = start - std::exchange(moved.settings_.start, start);
  for (std::uint16_t& row : moved.rows_) row = static_cast<std::uint16_t>(row + distance);
  for (Addresses& run : moved.runs_)
    run = Addresses{run.first + distance, run.end + distance}.within(Addresses::all());
  std::erase_if(moved.runs_, [](Addresses run) { return run.empty(); });
  return moved;
}

bool VisibleArea::overlaps(Addresses addresses) const {
  return std::ranges::any_of(runs_, [addresses](Addresses run) { return !run.within(addresses).empty(); });
}

}  // namespace retrace
