// Plots as SVG, with type large enough for a projector.
#pragma once

#include <optional>
#include <retrace/runner/image.hpp>
#include <string>
#include <vector>

namespace retrace::lab {

// The palette of Okabe and Ito, whose colours colour-blind readers can tell apart.
enum Colour : Rgb { blue = 0x0072B2, red = 0xD55E00, green = 0x009E73, amber = 0xE69F00, purple = 0xCC79A7 };

struct DataPoint {
  double x, y;
  std::string label{};  // above a bar
};

struct Series {
  enum Style { line, dots, line_and_dots, bars };

  std::string name{};  // for the legend
  Style style = line;
  Colour colour = blue;
  std::vector<DataPoint> points{};
};

// It covers the data, and `low` and `high` as well.
struct Axis {
  std::string label;
  std::optional<double> low{}, high{};
  double step = 0;  // between its numbers; 0 finds a round one
};

// An upright dashed line.
struct Mark {
  double x;
  std::string label;
};

struct Chart {
  std::string title;
  Axis x, y;
  std::vector<Series> series{};
  std::vector<Mark> marks{};
  std::vector<std::string> categories{};  // in place of the numbers x = 0, 1, ...; '\n' starts a second line
};

// A part of an SVG file. All have the same size.
struct Panel {
  std::string title;
  std::string elements;
};

Panel draw(const Chart& chart);
// Each picture fills 4:3.
Panel draw_side_by_side(const Image& left, const std::string& left_caption, const Image& right,
                        const std::string& right_caption);

// The panels, one below the other.
std::string svg_of(const std::vector<Panel>& panels);

}  // namespace retrace::lab
