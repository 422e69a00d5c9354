// The X-ray's view of the program: its source around the running line, and that line's variables.
#pragma once

#include <retrace/host/inspector.hpp>

#include "xray/canvas.hpp"

namespace retrace {

// In code page 437 and without its indentation. Empty if the file has no such line.
std::string quote_line(const Inspector::Listing& listing, int line);

// "line 12", or "GFX.BI:12" in any file but the first.
std::string name_line(Inspector& inspector, Place place);

// Ends in » if it had to be cut.
std::string cut_to(std::string text, int columns);

class SourcePanel {
 public:
  // The heading gets so many columns, and the source so many rows.
  void draw(Canvas& canvas, Inspector& inspector, int heading_columns, int rows);
  // Looks elsewhere, until another line runs.
  void scroll(int lines) { top_ += lines; }

 private:
  void draw_lines(Canvas& canvas, const Inspector::Listing& listing, Place running, int rows);

  Place place_;
  int rows_ = 0;
  int top_ = 1;
};

}  // namespace retrace
