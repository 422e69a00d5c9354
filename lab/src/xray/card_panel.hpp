// The X-ray's view of the card: the monitor and its beam, the pages, the planes and the palette.
#pragma once

#include <array>
#include <retrace/ega/card.hpp>

#include <retrace/emu/pages.hpp>
#include <retrace/lab/canvas.hpp>

namespace retrace {

void draw_over_large_page(Canvas& canvas, const Frame& frame, std::string_view heading);

class CardPanel {
 public:
  // `drawn_page` is the page that BASIC draws on, and `large_page` the one that is shown enlarged.
  void draw(Canvas& canvas, const Card& card, Time now, const Pages& pages, int drawn_page, int large_page);
  // The page as the last call of `draw` saw it.
  const Frame& picture_of(int page) const { return pages_[page].scanner.frame(); }

 private:
  struct Page {
    ScanOut scanner;
    Image small;
  };

  std::array<Page, 8> pages_;
};

}  // namespace retrace
