// From a pixel of the picture to its bits in video memory.
#pragma once

#include <retrace/ega/registers.hpp>

namespace retrace {

// A word of memory holds up to eight pixels, its slots. In text it holds one character.
constexpr int slots_per_word = 8;

// The mask of a slot's bits in its word. It is 0 for a slot that the format lacks.
std::uint32_t bits_of_slot(PixelFormat format, int slot);

struct PixelAddress {
  // Finds pixel (x, y) of the picture that begins at address `start`.
  PixelAddress(const Registers& registers, std::uint16_t start, int x, int y);

  std::uint16_t word = 0;
  int slot = 0;
  int dot = 0;       // in text, the column
  int row_scan = 0;  // and the row of the glyph

  // The address at which PEEK and POKE reach the pixel.
  int segment = 0;
  int offset = 0;
};

}  // namespace retrace
