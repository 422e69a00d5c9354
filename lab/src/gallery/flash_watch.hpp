// Finds flashing of the kind that can cause a seizure.
//
// WCAG 2 draws the line at three flashes a second, of a tenth of full brightness, over a quarter of the view.
// This is stricter: it counts the flashes of a whole film, in each of red, green and blue, and over a fifth
// of the picture.
#pragma once

#include <array>
#include <retrace/ega/frame.hpp>

namespace retrace::lab {

class FlashWatch {
 public:
  void add(const Frame& frame);
  bool has_flashed() const;

 private:
  static constexpr int columns = 16, rows = 12;

  struct Light {
    void add(int level);

    int extreme = -1;  // the level at which it last turned
    int direction = 0;
    int turns = 0;
  };

  std::array<std::array<Light, 3>, std::size_t{columns} * rows> patches_{};
};

}  // namespace retrace::lab
