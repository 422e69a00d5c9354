// All about one pixel: its colour number, its address, its bits in the planes, and the line that drew it.
#pragma once

#include <optional>
#include <retrace/host/inspector.hpp>

#include "pages.hpp"
#include "xray/canvas.hpp"
#include "xray/drawing_log.hpp"

namespace retrace {

// Of the monitor, as the beam saw it; of a page, as memory holds it now.
struct PixelFacts {
  int colour = 0;
  std::array<std::uint8_t, 4> planes{};    // the byte in each
  std::array<std::uint8_t, 4> own_bits{};  // those that are this pixel's
  std::string heading, address, author;
};

class PixelPanel {
 public:
  // A click at a point of the X-ray, which chooses a pixel of the monitor, the large page or the magnifier.
  // Any other chooses none.
  void click(int x, int y, const Geometry& geometry);
  bool is_shown(const Geometry& geometry) const { return chosen_ && geometry == geometry_; }
  bool on_monitor() const { return on_monitor_; }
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
