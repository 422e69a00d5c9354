// Which line last changed each pixel. Statements write straight into video memory, so after each one the
// log compares what it may have written with a copy.
#pragma once

#include <deque>
#include <retrace/ega/card.hpp>
#include <retrace/emu/meter.hpp>
#include <vector>

#include "xray/pixel_address.hpp"

namespace retrace {

class DrawingLog {
 public:
  struct Version {
    std::uint32_t word;
    Place author{};  // unknown if it is older than the log
  };

  explicit DrawingLog(const Card& card);

  // Records `place` as the author of every pixel that has changed in `part`, and returns the addresses that
  // changed.
  Addresses catch_up(Addresses part, Place place);
  Place author(const PixelAddress& pixel) const { return authors_[pixel.word][pixel.slot]; }
  // The pixel as it is now, then as it was before each change of this frame and the last.
  std::vector<Version> versions(const PixelAddress& pixel) const;

 private:
  using Authors = std::array<Place, slots_per_word>;

  struct Replaced {
    std::int64_t frame;
    int address;
    std::uint32_t word;
    Authors authors;
  };

  const Card& card_;
  Geometry geometry_;
  std::vector<std::uint32_t> copy_;
  std::vector<Authors> authors_;
  std::deque<Replaced> replaced_;
};

}  // namespace retrace
