// The VGA's DAC: 256 colours of six bits each for red, green and blue.
//
//   3C6h  pixel mask     3C8h  entry to write
//   3C7h  entry to read  3C9h  red, green, blue in turn; then the entry advances
#pragma once

#include <array>
#include <cstdint>
#include <retrace/ega/colour.hpp>

namespace retrace {

class Dac {
 public:
  using Levels = std::array<std::uint8_t, 3>;

  static constexpr bool decodes(std::uint16_t port) { return port >= 0x3C6 && port <= 0x3C9; }

  std::uint8_t in(std::uint16_t port);
  void out(std::uint16_t port, std::uint8_t value);

  Rgb colour(std::uint8_t entry) const;

 private:
  std::array<Levels, 256> entries_{};
  Levels incoming_{};
  std::uint8_t pixel_mask_ = 0xFF;
  std::uint8_t read_entry_ = 0;
  std::uint8_t write_entry_ = 0;
  int component_ = 0;
  bool reading_ = false;
};

}  // namespace retrace
