// How far to the right a planar page holds anything, so that scrolling need not move the blanks.
#pragma once

#include <algorithm>

#include "screen/screen.hpp"

namespace qb::detail {

/// The width is known only while nothing but text writes to video memory. Otherwise it is taken to be the
/// whole row.
class InkedColumns {
 public:
  void before_text(const Screen& screen) {
    if (changes_ == machine().card().changes() && page_ == screen.active_page()) return;
    page_ = screen.active_page();
    words_ = screen.surface.row_words();
    quiet_scrolls_ = 0;
  }

  void after_text(int end_column) {
    changes_ = machine().card().changes();
    words_ = std::max(words_, end_column);
  }

  /// Call this in place of before_text(). Measuring the width costs as much as several scrolls, so it is done
  /// only after many scrolls in a row.
  int words_to_scroll(const Screen& screen) {
    constexpr int measuring_interval = 256;
    constexpr int first_measuring = 16;
    if (screen.mode().format != Format::planar) return screen.surface.row_words();
    before_text(screen);
    quiet_scrolls_ = (quiet_scrolls_ + 1) % measuring_interval;
    if (quiet_scrolls_ == first_measuring) measure(screen);
    return words_;
  }

 private:
  void measure(const Screen& screen) {
    int widest = 0;
    for (int y = 0; y < screen.mode().height; ++y) {
      const std::uint32_t* row = screen.surface.row(y);
      int end = words_;
      while (end > widest && row[end - 1] == 0) --end;
      widest = end;
    }
    words_ = widest;
  }

  std::uint64_t changes_ = 0;
  int page_ = -1;
  int words_ = 0;
  int quiet_scrolls_ = 0;
};

}  // namespace qb::detail
