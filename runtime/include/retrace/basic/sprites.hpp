// Sprites that change their shape as they move, after the ZX Spectrum's FN k.
//
//   SpriteTable table;
//   table.add_art(".##.\n#..#\n.##.");
//   table.animate(0, 90, 1, 50, 0, 1, 1, 10, 1);                  // x, y, d, l, s, f, c, v, n
//   table.animate({.y = 90, .steps = 50, .stop_on_hit = true});   // the same by name
#pragma once

#include <retrace/basic/array.hpp>

namespace qb {

enum class Heading { left, right, up, down };

/// FN k's parameters by name, in its order.
struct SpriteMove {
  Number x = 0, y = 0;               // x, y  the top left corner at the start, in pixels of the screen
  Heading heading = Heading::right;  // d
  Number steps = 32767;              // l     of 3 pixels each; the screen's edge ends the move early
  bool vanish = false;               // s     at the end
  Number frames = 1;                 // f     one a step, round and round
  bool stop_on_hit = false;          // c     when it covers a pixel that is not colour 0
  Number slowness = 10;              // v     1 to 255: 1.536 ms each, then a wait for retrace
  Number first = 1;                  // n     the first frame's number in the table
};

/// Where a move ended, and why.
struct SpriteStop {
  enum Reason { distance, edge, hit };

  Integer x, y;
  Reason reason = distance;
};

/// Sprites of any size, numbered from 1. A bad argument to any member is error 5.
class SpriteTable {
 public:
  SpriteTable();
  SpriteTable(const SpriteTable&) = delete;
  SpriteTable& operator=(const SpriteTable&) = delete;
  ~SpriteTable();

  // Each of these gives the new sprite's number.

  /// 63 bytes: 21 rows of 24 pixels, the leftmost in bit 7. Clear bits are transparent.
  Integer add_pattern(Text bytes, Number ink = 15);
  template <std::size_t size>
  Integer add_pattern(const std::uint8_t (&bytes)[size], Number ink = 15) {
    return add_pattern(Text(reinterpret_cast<const char*>(bytes), size), ink);
  }
  /// A line a row: '.' is transparent, '#' is the ink, and 0 to F are colours. Indentation is ignored.
  Integer add_art(Text rows, Number ink = 15);
  /// What GET stored in the present screen mode. Colour 0 is transparent.
  Integer add_image(ArrayRef image);

  Integer count() const;

  /// Draws one sprite on the active page, and leaves it there.
  void draw(Number x, Number y, Number n) const;

  /// Moves a sprite across the active page, putting back the background behind it.
  SpriteStop animate(Number x, Number y, Number d, Number l, Number s, Number f, Number c, Number v,
                     Number n) const;
  SpriteStop animate(const SpriteMove& move) const;

 private:
  struct Contents;
  Contents* contents_;
};

}  // namespace qb
