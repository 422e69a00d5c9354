// How the current BIOS mode divides video memory into pages.
#pragma once

#include <algorithm>
#include <retrace/emu/bios_data.hpp>

namespace retrace {

struct Pages {
  explicit Pages(const BiosData& data) {
    const int mode = data.byte(BiosData::video_mode);
    const bool text = mode <= 3;
    words = std::max(data.word(BiosData::page_size) / (text ? 2 : 1), 1);
    if (text || (mode >= 0x0D && mode <= 0x10)) count = std::clamp((text ? 0x4000 : 0x10000) / words, 1, 8);
  }

  int holding(std::int64_t address) const { return std::min(static_cast<int>(address) / words, count - 1); }

  int words = 1;
  int count = 1;
};

}  // namespace retrace
