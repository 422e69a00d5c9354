#include "window/error_panel.hpp"

#include <algorithm>

#include <retrace/lab/canvas.hpp>

namespace retrace {

std::vector<std::string> wrap_line(std::string_view line, std::size_t columns, std::size_t most_rows) {
  std::vector<std::string> rows;
  while (line.size() > columns && rows.size() + 1 < most_rows) {
    const std::size_t space = line.rfind(' ', columns);
    const bool at_space = space != std::string_view::npos && space > line.find_first_not_of(' ');
    rows.emplace_back(line.substr(0, at_space ? space : columns));
    line.remove_prefix(at_space ? space + 1 : columns);
  }
  rows.emplace_back(line.substr(0, columns));
  if (line.size() > columns) rows.back().replace(columns - 3, 3, "...");
  return rows;
}

Image with_error_panel(const Image& picture, bool square_pixels, std::string_view cp437_report) {
  constexpr int margin = 24;
  constexpr int glyph_width = 16;
  constexpr int row_height = 34;
  constexpr std::size_t most_rows_a_line = 5;  // so that a huge source line leaves room for the advice
  Canvas canvas(square_pixels ? picture : picture.scaled(1280, 960));
  const int width = canvas.image().width;
  const int height = canvas.image().height;

  std::vector<std::pair<std::string, Rgb>> rows;
  while (!cp437_report.empty()) {
    std::string line(cp437_report.substr(0, cp437_report.find('\n')));
    cp437_report.remove_prefix(std::min(line.size() + 1, cp437_report.size()));
    std::ranges::replace(line, '\t', ' ');
    const Rgb colour = rows.empty() ? ink::asked_for : ink::text;
    for (std::string& row : wrap_line(line, (width - 2 * margin) / glyph_width, most_rows_a_line))
      rows.emplace_back(std::move(row), colour);
  }
  rows.resize(std::min<std::size_t>(rows.size(), (height - 2 * margin) / row_height - 1));
  rows.emplace_back("Press any key", ink::faint);

  int y = height - static_cast<int>(rows.size()) * row_height - margin;
  canvas.fill({0, y - margin, width, height}, ink::panel);
  canvas.fill({0, y - margin, width, 4}, ink::drawn_to);
  for (const auto& [text, colour] : rows) {
    canvas.text(margin, y, text, colour, Canvas::Size::large);
    y += row_height;
  }
  return canvas.image();
}

Image notice_panel(std::string_view cp437, int width) {
  constexpr int margin = 10;
  const std::vector<std::string> rows = wrap_line(cp437, (width - 2 * margin) / Canvas::column, 4);
  int columns = 0;
  for (const std::string& row : rows) columns = std::max(columns, static_cast<int>(row.size()));
  Canvas canvas(Image(columns * Canvas::column + 2 * margin,
                      static_cast<int>(rows.size()) * Canvas::row + 2 * margin, ink::asked_for));
  for (int y = margin; const std::string& row : rows) {
    canvas.text(margin, y, row, ink::background);
    y += Canvas::row;
  }
  return canvas.image();
}

}  // namespace retrace
