#include "lab/output/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <retrace/host/png.hpp>

#include "lab/output/markup.hpp"

namespace retrace::lab {
namespace {

constexpr int panel_width = 1000;
constexpr int panel_height = 500;
constexpr double plot_left = 100;
constexpr double plot_right = 970;
constexpr double plot_top = 92;
constexpr double plot_bottom = 410;
constexpr double line_height = 23;

std::string hex(Colour colour) { return fmt::format("#{:06x}", static_cast<Rgb>(colour)); }

std::string text(double x, double y, std::string_view words, std::string_view attributes = "") {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes, escaped(words));
}

std::string heading(double x, double y, std::string_view words) {
  return text(x, y, words, "font-size='26' font-weight='bold'");
}

std::string rule(double x1, double y1, double x2, double y2, std::string_view attributes) {
  return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' {}/>\n", x1, y1, x2, y2, attributes);
}

std::string box(double x, double y, double width, double height, Colour colour) {
  return fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' fill='{}'/>\n", x, y, width,
                     height, hex(colour));
}

// From the values of an axis to places on the panel.
class Scale {
 public:
  Scale(const Axis& axis, std::vector<double> values, double start, double end) : start_(start), end_(end) {
    if (axis.low) values.push_back(*axis.low);
    if (axis.high) values.push_back(*axis.high);
    if (values.empty()) values.push_back(0);
    low_ = std::ranges::min(values);
    high_ = std::ranges::max(values);
    if (high_ - low_ < 1e-6) high_ = low_ + 1;
    const double margin = (high_ - low_) / 30;
    if (low_ != axis.low) low_ -= margin;
    if (high_ != axis.high) high_ += margin;
    step_ = axis.step > 0 && high_ - low_ < 12 * axis.step ? axis.step : round_step((high_ - low_) / 8);
  }

  double operator()(double value) const { return start_ + (value - low_) / (high_ - low_) * (end_ - start_); }

  std::vector<double> round_values() const {
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(low_ / step_)); static_cast<double>(i) * step_ <= high_; ++i) {
      values.push_back(static_cast<double>(i) * step_);
    }
    return values;
  }

  std::string label(double value) const {
    return fmt::format("{:.{}f}", value,
                       std::max(0, -static_cast<int>(std::floor(std::log10(step_) + 1e-9))));
  }

 private:
  static double round_step(double at_least) {
    const double decade = std::pow(10, std::floor(std::log10(at_least)));
    for (const double factor : {1, 2, 5}) {
      if (factor * decade >= at_least) return factor * decade;
    }
    return 10 * decade;
  }

  double start_, end_;
  double low_, high_, step_;
};

std::vector<double> values_of(const Chart& chart, double DataPoint::*coordinate) {
  std::vector<double> values;
  for (const Series& series : chart.series) {
    for (const DataPoint& point : series.points) values.push_back(point.*coordinate);
  }
  return values;
}

Axis x_axis_of(const Chart& chart) {
  if (chart.categories.empty()) return chart.x;
  return {chart.x.label, -.5, static_cast<double>(chart.categories.size()) - .5};
}

class Plotter {
 public:
  explicit Plotter(const Chart& chart)
      : chart_(chart),
        x_(x_axis_of(chart), values_of(chart, &DataPoint::x), plot_left, plot_right),
        y_(chart.y, values_of(chart, &DataPoint::y), plot_bottom, plot_top) {}

  std::string plot() const {
    std::string svg = heading(panel_width / 2., 36, chart_.title) + legend() + y_axis() + x_axis();
    for (const Mark& mark : chart_.marks) {
      svg += rule(x_(mark.x), plot_top - 6, x_(mark.x), plot_bottom,
                  "stroke='#444' stroke-width='2' stroke-dasharray='7 6'");
      svg += text(x_(mark.x), plot_top - (has_legend() ? -18 : 12), mark.label,
                  has_legend() ? "dx='-8' text-anchor='end'" : "");
    }
    for (const Series& series : chart_.series)
      svg += series.style == Series::bars ? bars(series) : curve(series);
    return svg;
  }

 private:
  bool has_legend() const { return !chart_.series.empty() && !chart_.series.front().name.empty(); }

  std::string legend() const {
    if (!has_legend()) return "";
    const auto width_of = [](const Series& series) {
      return 48 + 10.5 * static_cast<double>(series.name.size());
    };
    double x = panel_width / 2. + 10;
    for (const Series& series : chart_.series) x -= width_of(series) / 2;
    std::string svg;
    for (const Series& series : chart_.series) {
      svg += box(x, 56, 18, 18, series.colour) + text(x + 25, 72, series.name, "text-anchor='start'");
      x += width_of(series);
    }
    return svg;
  }

  std::string y_axis() const {
    std::string svg = text(-(plot_top + plot_bottom) / 2, 26, chart_.y.label, "transform='rotate(-90)'");
    for (const double value : y_.round_values()) {
      svg += rule(plot_left, y_(value), plot_right, y_(value), "stroke='#ddd'");
      svg += text(plot_left - 10, y_(value) + 7, y_.label(value), "text-anchor='end'");
    }
    return svg + rule(plot_left, plot_top, plot_left, plot_bottom, "stroke='#222' stroke-width='2'");
  }

  std::string x_axis() const {
    std::string svg = rule(plot_left, plot_bottom, plot_right, plot_bottom, "stroke='#222' stroke-width='2'");
    double bottom = plot_bottom + 28;
    for (std::size_t i = 0; i < chart_.categories.size(); ++i) {
      const std::string_view name = chart_.categories[i];
      const std::size_t line_end = name.find('\n');
      const double x = x_(static_cast<double>(i));
      svg += text(x, plot_bottom + 26, name.substr(0, line_end), "font-size='18'");
      if (line_end == std::string_view::npos) continue;
      bottom = plot_bottom + 26 + line_height;
      svg += text(x, bottom, name.substr(line_end + 1), "font-size='18' fill='#555'");
    }
    for (const double value : chart_.categories.empty() ? x_.round_values() : std::vector<double>{}) {
      svg += rule(x_(value), plot_bottom, x_(value), plot_bottom + 7, "stroke='#222' stroke-width='2'");
      svg += text(x_(value), bottom, x_.label(value));
    }
    return svg + text((plot_left + plot_right) / 2, bottom + 30, chart_.x.label);
  }

  // Named series stand side by side within each category.
  std::string bars(const Series& series) const {
    const auto count = static_cast<double>(has_legend() ? chart_.series.size() : 1);
    const auto place = static_cast<double>(has_legend() ? &series - chart_.series.data() : 0);
    const double width = chart_.categories.empty() ? 34 : (x_(1) - x_(0)) * .8 / count;
    std::string svg;
    for (const DataPoint& point : series.points) {
      const double left = x_(point.x) + (place - count / 2) * width;
      svg += box(left + 1, y_(point.y), width - 2, y_(0) - y_(point.y), series.colour);
      svg += text(left + width / 2, y_(point.y) - 8, point.label);
    }
    return svg;
  }

  std::string curve(const Series& series) const {
    std::string corners, dots;
    for (const DataPoint& point : series.points) {
      corners += fmt::format("{:.1f},{:.1f} ", x_(point.x), y_(point.y));
      dots += fmt::format("M{:.1f} {:.1f}h0", x_(point.x), y_(point.y));
    }
    std::string svg = fmt::format("<g fill='none' stroke='{}' stroke-linecap='round'>", hex(series.colour));
    if (series.style != Series::dots) {
      svg += fmt::format("<polyline points='{}' stroke-width='{}' stroke-linejoin='round'/>", corners,
                         series.style == Series::line ? 4 : 2);
    }
    if (series.style != Series::line) {
      svg += fmt::format("<path d='{}' stroke-width='{}'/>", dots, series.style == Series::dots ? 12 : 9);
    }
    return svg + "</g>\n";
  }

  const Chart& chart_;
  Scale x_, y_;
};

std::string captioned(const Image& image, const std::string& caption, int left) {
  return heading(left + 240, 70, caption) +
         fmt::format(
             "<image x='{}' y='92' width='480' height='360' preserveAspectRatio='none' "
             "style='image-rendering:pixelated' href='{}'/>\n",
             left, data_uri("image/png", encode_png(image)));
}

}  // namespace

Panel draw(const Chart& chart) { return {chart.title, Plotter(chart).plot()}; }

Panel draw_side_by_side(const Image& left, const std::string& left_caption, const Image& right,
                        const std::string& right_caption) {
  return {left_caption, captioned(left, left_caption, 12) + captioned(right, right_caption, 508)};
}

std::string svg_of(const std::vector<Panel>& panels) {
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox='0 0 {0} {1}' width='{0}' height='{1}' role='img' "
      "font-family='Helvetica, Arial, sans-serif' font-size='20' text-anchor='middle' fill='#222'>\n"
      "<title>{2}</title>\n<rect width='{0}' height='{1}' fill='white'/>\n",
      panel_width, panel_height * panels.size(), escaped(panels.front().title));
  for (const Panel& panel : panels) {
    svg += fmt::format("<g transform='translate(0 {})'>\n{}</g>\n", (&panel - panels.data()) * panel_height,
                       panel.elements);
  }
  return svg + "</svg>\n";
}

}  // namespace retrace::lab
