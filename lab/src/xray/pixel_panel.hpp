// All about one pixel: its colour number, its address, its bits in the planes, and the line that drew it.
#pragma once

#include <optional>
#include <retrace/language/inspector.hpp>

#include <retrace/emu/pages.hpp>
#include <retrace/lab/canvas.hpp>
#include "xray/drawing_log.hpp"

namespace retrace {

// A pixel of the monitor is described as the beam saw it, and a pixel of a page as memory holds it now.
struct PixelFacts {
  int colour = 0;
  std::array<std::uint8_t, 4> planes{};    // the byte in each
  std::array<std::uint8_t, 4> own_bits{};  // those that are this pixel's
  std::string heading, address, author;
  bool has_author = false;
};

class PixelPanel {
 public:
  // Chooses the pixel under a click on the monitor, the large page or the magnifier. A click anywhere else
  // clears the choice.
  void click(int x, int y, const Geometry& geometry);
  bool is_shown(const Geometry& geometry) const { return chosen_ && geometry == geometry_; }
  bool on_monitor() const { return on_monitor_; }
  int x() const { return x_; }
  int y() const { return y_; }

  // `start` is the address of the picture that the pixel is in.
  PixelFacts examine(const Card& card, const Pages& pages, int start, const DrawingLog* log,
                     Inspector* inspector) const;
  void draw(Canvas& canvas, const PixelFacts& facts, const Frame& frame) const;

 private:
  bool chosen_ = false;
  bool on_monitor_ = false;
  int x_ = 0, y_ = 0;
  Geometry geometry_;
};

}  // namespace retrace
