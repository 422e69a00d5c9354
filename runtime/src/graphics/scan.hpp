// Looking along a row for a colour, or for any other. This is PAINT's inner loop.
#pragma once

#include <algorithm>
#include <bit>

#include "screen/layouts.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace qb::detail {

enum class Seek { equal, unequal };

/// The pixels of a cell that are, or are not, those of `pattern`.
template <class L, Seek seek>
std::uint8_t hits(typename L::Cell cell, typename L::Cell pattern) {
  const std::uint8_t unequal = L::unequal(cell, pattern);
  return seek == Seek::unequal ? unequal : static_cast<std::uint8_t>(~unequal);
}

#ifdef __SSE2__

/// How many cells `hits_in_block` tests at once. 0 where they are not side by side in memory.
template <class L>
inline constexpr int block_cells =
    L::format != Format::on_bus&& L::cells_per_word == 4 / L::planes ? 16 / L::planes : 0;

/// Bit n is set if cell n has a hit.
template <class L, Seek seek>
inline unsigned hits_in_block(const typename L::Cell* cells, typename L::Cell pattern) {
  const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(cells));
  if constexpr (L::planes == 1) {
    const unsigned equal =
        _mm_movemask_epi8(_mm_cmpeq_epi8(block, _mm_set1_epi8(static_cast<char>(pattern))));
    return seek == Seek::equal ? equal : equal ^ 0xFFFF;
  } else {
    __m128i unequal = _mm_xor_si128(block, _mm_set1_epi32(static_cast<int>(pattern)));
    unequal = _mm_or_si128(unequal, _mm_slli_epi32(unequal, 16));
    unequal = _mm_or_si128(unequal, _mm_slli_epi32(unequal, 8));  // now in the top byte of each cell
    const __m128i no_hit = _mm_cmpeq_epi8(unequal, _mm_set1_epi8(seek == Seek::equal ? -1 : 0));
    return _mm_movemask_ps(_mm_castsi128_ps(no_hit)) ^ 0xF;
  }
}

#else

template <class L>
inline constexpr int block_cells = 0;
template <class L, Seek seek>
unsigned hits_in_block(const typename L::Cell* cells, typename L::Cell pattern);

#endif

/// The first hit from `left` to `right`, or right + 1. Without `vectors` it is portable code alone; with
/// them it may read 16 bytes past the row, which every page has room for.
template <class L, Seek seek, bool vectors = true>
inline int scan_right(std::uint32_t* row, int left, int right, typename L::Cell pattern) {
  const int last = L::column(right);
  int column = L::column(left);
  auto found = static_cast<std::uint8_t>(hits<L, seek>(L::at(row, column), pattern) & L::from(left));
  while (found == 0) {
    if (++column > last) return right + 1;
    if constexpr (vectors && block_cells < L >> 0) {
      const unsigned cells = hits_in_block<L, seek>(&L::at(row, column), pattern);
      column += cells == 0 ? block_cells<L> - 1 : std::countr_zero(cells);
      if (cells == 0) continue;
    }
    found = hits<L, seek>(L::at(row, column), pattern);
  }
  return std::min(column * L::pixels + std::countl_zero(found) / L::bits, right + 1);
}

/// The first hit from `right` down to `left`, or left - 1.
template <class L, Seek seek, bool vectors = true>
inline int scan_left(std::uint32_t* row, int left, int right, typename L::Cell pattern) {
  const int first = L::column(left);
  int column = L::column(right);
  auto found = static_cast<std::uint8_t>(hits<L, seek>(L::at(row, column), pattern) & L::up_to(right));
  while (found == 0) {
    if (--column < first) return left - 1;
    if constexpr (vectors && block_cells < L >> 0) {
      if (const int start = column + 1 - block_cells<L>; start >= 0) {
        const unsigned cells = hits_in_block<L, seek>(&L::at(row, start), pattern);
        column = start + static_cast<int>(std::bit_width(cells >> 1));
        if (cells == 0) continue;
      }
    }
    found = hits<L, seek>(L::at(row, column), pattern);
  }
  return std::max((column + 1) * L::pixels - 1 - std::countr_zero(found) / L::bits, left - 1);
}

}  // namespace qb::detail
