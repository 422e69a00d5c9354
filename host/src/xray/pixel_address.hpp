// From a pixel of the picture to its bits in video memory.
#pragma once

#include <retrace/ega/registers.hpp>

namespace retrace {

// A word of memory holds up to eight pixels, its slots. In text it holds one character.
constexpr int slots_per_word = 8;

// None for a slot that the format lacks.
std::uint32_t bits_of_slot(PixelFormat format, int slot);

struct PixelAddress {
  // In a picture that the CRTC fetches from `start` on.
  PixelAddress(const Registers& registers, std::uint16_t start, int x, int y);

  std::uint16_t word = 0;
  int slot = 0;
  int dot = 0;       // in text, the column
  int row_scan = 0;  // and the row of the glyph

  // As PEEK and POKE reach it.
  int segment = 0;
  int offset = 0;
};

}  // namespace retrace
