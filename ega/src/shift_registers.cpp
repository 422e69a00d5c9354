#include "shift_registers.hpp"

#include <bit>
#include <cstring>
#include <retrace/ega/video_memory.hpp>

namespace retrace {
namespace {

// For each byte, its eight bits as eight bytes of 0 or 1, leftmost pixel first in memory.
constexpr auto spread = [] {
  std::array<std::uint64_t, 256> table{};
  for (unsigned byte = 0; byte < 256; ++byte) {
    std::array<std::uint8_t, 8> pixels{};
    for (unsigned x = 0; x < 8; ++x) pixels[x] = byte >> (7 - x) & 1;
    table[byte] = std::bit_cast<std::uint64_t>(pixels);
  }
  return table;
}();

void shift_planar(std::span<const std::uint32_t> words, std::uint8_t* pixels) {
  for (const std::uint32_t word : words) {
    const std::uint64_t eight = spread[plane_of(word, 0)] + 2 * spread[plane_of(word, 1)] +
                                4 * (spread[plane_of(word, 2)] + 2 * spread[plane_of(word, 3)]);
    std::memcpy(pixels, &eight, 8);
    pixels += 8;
  }
}

template <int cell_width>
void shift_text(std::span<const std::uint32_t> cells, std::uint8_t* pixels) {
  for (const std::uint32_t cell : cells) {
    const unsigned background = cell >> 28;
    const unsigned contrast = (cell >> 24 & 15) ^ background;
    const std::uint64_t eight = spread[cell >> 1 & 0xFF] * contrast ^ spread[0xFF] * background;
    std::memcpy(pixels, &eight, 8);
    if (cell_width == 9) pixels[8] = static_cast<std::uint8_t>((cell & 1) * contrast ^ background);
    pixels += cell_width;
  }
}

void shift_two_bit(std::span<const std::uint32_t> words, std::uint8_t* pixels) {
  for (const std::uint32_t word : words) {
    for (const int shift : {6, 4, 2, 0, 14, 12, 10, 8}) *pixels++ = word >> shift & 3;
  }
}

void shift_eight_bit(std::span<const std::uint32_t> words, std::uint8_t* pixels) {
  for (const std::uint32_t word : words) {
    for (unsigned plane = 0; plane < 4; ++plane) *pixels++ = plane_of(word, plane);
  }
}

}  // namespace

void shift_out(const Geometry& geometry, std::span<const std::uint32_t> words, std::uint8_t* pixels) {
  switch (geometry.format) {
    case PixelFormat::text:
      return geometry.pixels_per_character == 9 ? shift_text<9>(words, pixels) : shift_text<8>(words, pixels);
    case PixelFormat::planar: return shift_planar(words, pixels);
    case PixelFormat::two_bit: return shift_two_bit(words, pixels);
    case PixelFormat::eight_bit: return shift_eight_bit(words, pixels);
  }
}

}  // namespace retrace
