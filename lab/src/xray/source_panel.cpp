#include "xray/source_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/emu/code_page.hpp>

#include "xray/layout.hpp"

namespace retrace {
namespace {

constexpr int source_columns = (layout::source.width - 8) / Canvas::column;
constexpr int most_rows_running = 3;

std::string line_of(const Inspector::Listing& listing, int line) {
  if (line < 1 || line > std::ssize(listing.lines)) return {};
  std::string text;
  for (const char character : code_page::from_utf8(listing.lines[line - 1]))
    character == '\t' ? text.append(4 - text.size() % 4, ' ') : text.append(1, character);
  return text.erase(text.find_last_not_of(' ') + 1);
}

// The indentation that all these lines share. It is left out, to save room.
std::size_t shared_indentation(const Inspector::Listing& listing, int first, int count) {
  std::size_t least = std::string::npos;
  for (int line = first; line < first + count; ++line)
    least = std::min(least, line_of(listing, line).find_first_not_of(' '));
  return least;
}

void draw_values(Canvas& canvas, const Inspector::Inspection& inspection) {
  constexpr Rect area = layout::values;
  canvas.fill(area, ink::panel);
  canvas.text(area.x + 4, area.y + 1, cut_to(inspection.remark, source_columns), ink::faint);
  // One long string must leave room for the others.
  const int widest = inspection.values.size() > 2 ? source_columns / 2 : source_columns;
  int column = 0, y = area.y + 1;
  for (const auto& [name, text] : inspection.values) {
    const std::string label = cut_to(name, source_columns / 2) + "=";
    const std::string value =
        cut_to(text, std::min(widest, source_columns - 2 - static_cast<int>(label.size())));
    const int columns = static_cast<int>(label.size() + value.size());
    if (column + columns > source_columns - 2) {
      if (y > area.y + 1) {
        canvas.text(area.right() - 2 * Canvas::column, y, "\xAF", ink::text);
        return;
      }
      column = 0;
      y += Canvas::row;
    }
    canvas.text(canvas.text(area.x + 4 + column * Canvas::column, y, label, ink::text), y, value,
                ink::asked_for);
    column += columns + 2;
  }
}

}  // namespace

std::string quote_line(const Inspector::Listing& listing, int line) {
  std::string text = line_of(listing, line);
  return text.erase(0, text.find_first_not_of(' '));
}

std::string name_line(Inspector& inspector, Place place) {
  if (place.file() == 0) return fmt::format("line {}", place.line());
  return fmt::format("{}:{}", code_page::from_utf8(inspector.listing(place.file()).name), place.line());
}

std::string cut_to(std::string text, int columns) {
  if (std::ssize(text) <= columns) return text;
  return columns < 1 ? "" : text.erase(columns - 1) + "\xAF";
}

void SourcePanel::draw(Canvas& canvas, Inspector& inspector, int heading_columns, int rows,
                       const runner::Triggers* triggers) {
  const Inspector::Inspection inspection = inspector.look();
  const Place running = inspection.place;
  const Inspector::Listing listing = inspector.listing((running.is_known() ? running : place_).file());
  const std::string routine = inspection.routine + (inspection.ended ? " (ended)" : "");
  const std::string name = cut_to(code_page::from_utf8(listing.name), heading_columns / 2 + 2) + " ";
  const int x = canvas.text(layout::source.x, 2, name, ink::text);
  canvas.text(x, 2, cut_to(routine, heading_columns - static_cast<int>(name.size())), ink::faint);
  draw_lines(
      canvas, listing, running, rows,
      triggers != nullptr ? triggers->breakpoints_in(listing.name) : std::vector<runner::Breakpoint>());
  draw_values(canvas, inspection);
}

Place SourcePanel::line_at(int x, int y) const {
  const int row = (y - layout::source.y) / Canvas::row;
  if (!layout::source.contains(x, y) || row >= std::ssize(lines_drawn_)) return {};
  return {lines_drawn_[row], place_.file()};
}

void SourcePanel::draw_lines(Canvas& canvas, const Inspector::Listing& listing, Place running, int rows,
                             const std::vector<runner::Breakpoint>& breakpoints) {
  const int lines = static_cast<int>(listing.lines.size());
  if (running.is_known() && (running != place_ || rows != rows_)) {
    // The source scrolls only when the running line leaves it, so that it stays still while a loop runs.
    const bool in_sight =
        running.file() == place_.file() && running.line() >= top_ && running.line() < top_ + rows;
    if (!in_sight) top_ = running.line() - rows / 2;
    place_ = running;
    rows_ = rows;
  }
  top_ = std::clamp(top_, 1, std::max(lines - rows + 1, 1));

  const int digits = static_cast<int>(std::to_string(lines).size());
  const int columns = source_columns - digits - 1;
  const std::size_t indentation = shared_indentation(listing, top_, rows);
  const auto text_of = [&](int line) { return line_of(listing, line).erase(0, indentation); };
  // Only the running line is wrapped. Near the bottom it pushes the others up.
  const int more_rows =
      std::clamp((static_cast<int>(text_of(running.line()).size()) - 1) / columns, 0, most_rows_running - 1);
  const bool at_bottom = running.line() < top_ + rows && running.line() + more_rows >= top_ + rows;

  constexpr Rect area = layout::source;
  canvas.fill(area, ink::panel);
  lines_drawn_.clear();
  for (int row = 0, line = top_ + (at_bottom ? more_rows : 0); row < rows && line <= lines; ++line) {
    const bool runs = line == running.line();
    std::string text = text_of(line);
    for (int part = 0, last = runs ? more_rows : 0; part <= last; ++part) {
      const int y = area.y + row++ * Canvas::row;
      if (runs) canvas.fill({area.x, y, area.width, Canvas::row}, ink::running);
      lines_drawn_.push_back(line);
      const bool breaks = part == 0 && std::ranges::count(breakpoints, line, &runner::Breakpoint::line) > 0;
      if (breaks) canvas.fill({area.x + 2, y, digits * Canvas::column + 6, Canvas::row}, ink::drawn_to);
      const int x = canvas.text(area.x + 4, y + 1,
                                fmt::format("{:>{}} ", part == 0 ? std::to_string(line) : "", digits),
                                breaks ? ink::background
                                : runs ? ink::asked_for
                                       : ink::faint);
      canvas.text(x, y + 1, part == last ? cut_to(text, columns) : text.substr(0, columns), ink::text);
      text.erase(0, columns);
    }
  }
}

}  // namespace retrace
