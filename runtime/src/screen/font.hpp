// The glyphs of the graphics modes. The BIOS finds them through vector 43h, but in SCREEN 1 and 2 the upper
// 128 through vector 1Fh. A program gets a font of its own by pointing either at an array.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "screen/mode.hpp"

namespace qb::detail {

/// Both calls give a table laid out as a ROM font, which is good until the next call.
class Font {
 public:
  /// Only the glyphs of that text need be right.
  const std::uint8_t* glyphs_for(const Mode& mode, std::string_view text);
  const std::uint8_t* all_glyphs(const Mode& mode);

 private:
  void fetch(const Mode& mode, int glyph);

  std::array<std::uint8_t, 256 * 16> fetched_{};
};

}  // namespace qb::detail
