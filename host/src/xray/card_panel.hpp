// The X-ray's view of the card: the monitor and its beam, the pages, the planes and the palette.
#pragma once

#include <array>
#include <retrace/ega/card.hpp>

#include "pages.hpp"
#include "xray/canvas.hpp"

namespace retrace {

void draw_over_large_page(Canvas& canvas, const Frame& frame, std::string_view heading);

class CardPanel {
 public:
  // BASIC draws on one page, and the user looks at one.
  void draw(Canvas& canvas, const Card& card, Time now, const Pages& pages, int drawn_page, int large_page);
  // As it was last drawn.
  const Frame& picture_of(int page) const { return pages_[page].scanner.frame(); }

 private:
  struct Page {
    ScanOut scanner;
    Image small;
  };

  std::array<Page, 8> pages_;
};

}  // namespace retrace
