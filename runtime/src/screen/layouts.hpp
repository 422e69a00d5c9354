// The ways in which pixels lie in video memory. Drawing code is written once, for any of them.
//
// A row of the picture is a series of cells. A cell has one byte from each plane that the mode uses, with
// the leftmost pixel in the top bits, so one operation on a cell draws or tests all its pixels. A cell is
// also what a row of a PAINT tile is, and what GET stores for each column of bytes.
//
//   Planar    SCREEN 7-9, 12   8 pixels   a whole word of the card
//   OneBit    SCREEN 2, 11     8 pixels   plane 0 of a word
//   TwoBit    SCREEN 1         4 pixels   planes 0 and 1 of a word in turn
//   EightBit  SCREEN 13        1 pixel    all four planes in turn
//
// Two more are variations on those: Monochrome for SCREEN 10, and OnBus for SCREEN 13 in "Mode X" or
// in another segment.
#pragma once

#include <bit>
#include <cstdint>
#include <retrace/ega/video_memory.hpp>

#include "screen/mode.hpp"

namespace qb::detail {

static_assert(std::endian::native == std::endian::little, "plane p must be byte p of its word");

template <Format which, class CellType, int pixel_bits, int cells_in_word>
struct PixelLayout {
  using Cell = CellType;
  static constexpr Format format = which;
  static constexpr int planes = sizeof(Cell);
  static constexpr int image_planes = planes;  // in an array of GET, and in a tile
  static constexpr int bits = pixel_bits;      // of one pixel in one plane
  static constexpr int pixels = 8 / bits;      // in a cell
  static constexpr int cells_per_word = cells_in_word;
  static constexpr Cell all = static_cast<Cell>(~0U);

  static constexpr int column(int x) { return static_cast<int>(static_cast<unsigned>(x) / pixels); }
  /// How many bits of its cell lie to the left of a pixel.
  static constexpr int offset(int x) { return (x & (pixels - 1)) * bits; }

  static Cell& at(std::uint32_t* row, std::ptrdiff_t column) {
    if constexpr (planes == 4) {
      return row[column];
    } else {
      const auto index = static_cast<std::size_t>(column);
      return reinterpret_cast<Cell*>(row)[index / cells_per_word * 4 + index % cells_per_word];
    }
  }

  static constexpr Cell in_each_plane(unsigned byte) {
    return static_cast<Cell>((byte & 0xFF) * 0x01010101U);
  }

  // Masks, for the cell that holds pixel x.
  static constexpr Cell only(int x) { return static_cast<Cell>(in_each_plane(0xFF00U >> bits) >> offset(x)); }
  static constexpr Cell from(int x) { return in_each_plane(0xFFU >> offset(x)); }
  static constexpr Cell up_to(int x) { return in_each_plane(0xFF00U >> (offset(x) + bits)); }

  /// A cell whose pixels all have the colour.
  static constexpr Cell solid(int colour) {
    if constexpr (planes == 4) {
      return retrace::plane_mask(colour);
    } else {
      return static_cast<Cell>(colour * (0xFF / ((1 << bits) - 1)));
    }
  }

  static constexpr int colour(Cell cell, int x) {
    const unsigned lowered = cell >> (8 - bits - offset(x));
    if constexpr (planes == 4) {
      return static_cast<int>((lowered & 0x01010101U) * 0x01020408U >> 24);
    } else {
      return static_cast<int>(lowered & ((1U << bits) - 1));
    }
  }

  /// The cell at one column of an image's row, whose planes lie `stride` bytes apart.
  static Cell gather(const std::uint8_t* bytes, int stride) {
    if constexpr (planes == 4) {
      return bytes[0] | bytes[stride] << 8 | bytes[2 * stride] << 16 | std::uint32_t{bytes[3 * stride]} << 24;
    } else {
      return *bytes;
    }
  }

  /// A byte with all the bits set of each pixel in which two cells differ.
  static constexpr std::uint8_t unequal(Cell a, Cell b) {
    unsigned difference = a ^ b;
    if constexpr (planes == 4) {
      difference |= difference >> 16;
      difference |= difference >> 8;
    } else if constexpr (bits == 2) {
      difference = ((difference | difference >> 1) & 0x55) * 3;
    } else if constexpr (bits == 8) {
      difference = difference != 0 ? 0xFF : 0;
    }
    return static_cast<std::uint8_t>(difference);
  }
};

using Planar = PixelLayout<Format::planar, std::uint32_t, 1, 1>;
using OneBit = PixelLayout<Format::one_bit, std::uint8_t, 1, 1>;
using TwoBit = PixelLayout<Format::two_bit, std::uint8_t, 2, 2>;
using EightBit = PixelLayout<Format::eight_bit, std::uint8_t, 8, 4>;

/// A colour's bit 0 goes to planes 0 and 1, and its bit 1 to planes 2 and 3. Planes 0 and 2 are read.
struct Monochrome : Planar {
  static constexpr int image_planes = 2;

  static constexpr Cell solid(int colour) { return Planar::solid((colour & 1) * 3 | (colour & 2) * 6); }
  static constexpr int colour(Cell cell, int x) {
    const int all_four = Planar::colour(cell, x);
    return (all_four & 1) | (all_four >> 1 & 2);
  }
  static Cell gather(const std::uint8_t* bytes, int stride) {
    return (bytes[0] | std::uint32_t{bytes[stride]} << 16) * 0x0101;
  }
};

/// QBasic does not know that a program has unchained the planes, or changed its segment. It goes on reading
/// and writing byte 320 y + x of the segment, and the bus and the card's registers decide what that is.
struct OnBus : PixelLayout<Format::on_bus, std::uint8_t, 8, 4> {
  /// Stands for a cell, as PEEK and POKE reach it.
  class Byte {
   public:
    Byte(const std::uint32_t* row, int column);
    operator Cell() const;  // NOLINT(google-explicit-constructor)
    Byte& operator=(Cell value);

   private:
    std::uint32_t address_;
  };

  static Byte at(const std::uint32_t* row, std::ptrdiff_t column) { return {row, static_cast<int>(column)}; }
};

/// Calls `work` with the layout of a graphics format.
template <class Work>
decltype(auto) with_layout(Format format, Work&& work) {
  if (format == Format::planar) return work(Planar{});
  if (format == Format::eight_bit) return work(EightBit{});
  if (format == Format::two_bit) return work(TwoBit{});
  if (format == Format::monochrome) return work(Monochrome{});
  if (format == Format::on_bus) return work(OnBus{});
  return work(OneBit{});
}

}  // namespace qb::detail
