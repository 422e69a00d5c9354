// Whatever takes the monitor's pictures, one for each frame.
#pragma once

#include <retrace/runner/image.hpp>

namespace retrace {

struct Picture {
  const Image& image;
  Time period;                 // how long it stays up
  bool changed = true;         // false only if it repeats the one before
  bool square_pixels = false;  // otherwise it fills a 4:3 tube
};

class PictureSink {
 public:
  virtual ~PictureSink() = default;
  virtual void take(const Picture& picture) = 0;
};

}  // namespace retrace
