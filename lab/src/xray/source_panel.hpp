// The X-ray's view of the program: its source around the running line, and that line's variables.
#pragma once

#include <retrace/runner/debug/triggers.hpp>

#include <retrace/lab/canvas.hpp>

namespace retrace {

// In code page 437 and without its indentation. Empty if the file has no such line.
std::string quote_line(const Inspector::Listing& listing, int line);

// "line 12", or "GFX.BI:12" in any file but the first.
std::string name_line(Inspector& inspector, Place place);

// Cuts the text to that many columns. If it was longer, the result ends in ».
std::string cut_to(std::string text, int columns);

class SourcePanel {
 public:
  void draw(Canvas& canvas, Inspector& inspector, int heading_columns, int rows,
            const runner::Triggers* triggers);
  // The line that was last drawn there. It is unknown if there is none.
  Place line_at(int x, int y) const;
  // Scrolls the source. The view returns to the running line when another line runs.
  void scroll(int lines) { top_ += lines; }

 private:
  void draw_lines(Canvas& canvas, const Inspector::Listing& listing, Place running, int rows,
                  const std::vector<runner::Breakpoint>& breakpoints);

  std::vector<int> lines_drawn_;  // by row
  Place place_;
  int rows_ = 0;
  int top_ = 1;
};

}  // namespace retrace
