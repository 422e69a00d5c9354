// One picture, as the beam drew it.
#pragma once

#include <cstdint>
#include <memory>
#include <retrace/ega/colour.hpp>
#include <retrace/pit/time.hpp>
#include <vector>

namespace retrace {

struct Frame {
  int width = 0;
  int height = 0;
  std::int64_t number = 0;  // since boot
  Time start{};             // when the beam began it
  Time period{};
  std::uint16_t start_address = 0;
  bool changed = true;  // false only if it repeats the frame that was scanned before it

  std::vector<std::uint8_t> pixels;                      // colour numbers, row by row
  std::vector<std::shared_ptr<const Palette>> palettes;  // one a row, since they can change in mid-frame

  std::uint8_t pixel(int x, int y) const { return pixels[y * width + x]; }
  Rgb colour(int x, int y) const { return (*palettes[y])[pixel(x, y)]; }
};

}  // namespace retrace
