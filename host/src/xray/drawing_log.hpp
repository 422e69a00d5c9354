// Which line last changed each pixel. Statements write straight into video memory, so after each one the
// log compares what it may have written with a copy.
#pragma once

#include <retrace/ega/card.hpp>
#include <retrace/emu/meter.hpp>
#include <vector>

#include "xray/pixel_address.hpp"

namespace retrace {

class DrawingLog {
 public:
  explicit DrawingLog(const Card& card);

  // Puts all that has changed there down to that place.
  void catch_up(Addresses part, Place place);
  // Unknown if the pixel is older than the log.
  Place author(const PixelAddress& pixel) const { return authors_[pixel.word * slots_per_word + pixel.slot]; }

 private:
  const Card& card_;
  Geometry geometry_;
  std::vector<std::uint32_t> copy_;
  std::vector<Place> authors_;
};

}  // namespace retrace
