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

/// How many cells `has_hit_in_block` tests at once: 16 bytes of them, or 0 for no such test.
template <class L>
inline constexpr int block_cells =
#ifdef __SSE2__
    L::planes* L::cells_per_word == 4 ? 16 / L::planes : 0;
#else
    0;
#endif

template <class L, Seek seek>
bool has_hit_in_block([[maybe_unused]] const typename L::Cell* cells,
                      [[maybe_unused]] typename L::Cell pattern) {
#ifdef __SSE2__
  const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(cells));
  const __m128i wanted =
      L::planes == 4 ? _mm_set1_epi32(static_cast<int>(pattern)) : _mm_set1_epi8(static_cast<char>(pattern));
  if constexpr (seek == Seek::unequal) {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(block, wanted)) != 0xFFFF;
  } else if constexpr (L::planes == 4) {
    __m128i difference = _mm_xor_si128(block, wanted);
    difference = _mm_or_si128(difference, _mm_srli_epi32(difference, 16));
    difference = _mm_or_si128(difference, _mm_srli_epi32(difference, 8));
    return (_mm_movemask_epi8(_mm_cmpeq_epi8(difference, _mm_set1_epi8(-1))) & 0x1111) != 0x1111;
  } else {
    return _mm_movemask_epi8(_mm_cmpeq_epi8(block, wanted)) != 0;
  }
#else
  return true;
#endif
}

/// The first hit from `left` to `right`, or right + 1. Without `vectors` it is portable code alone.
template <class L, Seek seek, bool vectors = true>
int scan_right(std::uint32_t* row, int left, int right, typename L::Cell pattern) {
  constexpr int block = vectors ? block_cells<L> : 0;
  const int last = L::column(right);
  int column = L::column(left);
  auto found = static_cast<std::uint8_t>(hits<L, seek>(L::at(row, column), pattern) & L::from(left));
  if constexpr (block > 0) {
    while (found == 0 && column + block <= last &&
           !has_hit_in_block<L, seek>(&L::at(row, column + 1), pattern)) {
      column += block;
    }
  }
  while (found == 0) {
    if (++column > last) return right + 1;
    found = hits<L, seek>(L::at(row, column), pattern);
  }
  return std::min(column * L::pixels + std::countl_zero(found) / L::bits, right + 1);
}

/// The first hit from `right` down to `left`, or left - 1.
template <class L, Seek seek, bool vectors = true>
int scan_left(std::uint32_t* row, int left, int right, typename L::Cell pattern) {
  constexpr int block = vectors ? block_cells<L> : 0;
  const int first = L::column(left);
  int column = L::column(right);
  auto found = static_cast<std::uint8_t>(hits<L, seek>(L::at(row, column), pattern) & L::up_to(right));
  if constexpr (block > 0) {
    while (found == 0 && column - block >= first &&
           !has_hit_in_block<L, seek>(&L::at(row, column - block), pattern)) {
      column -= block;
    }
  }
  while (found == 0) {
    if (--column < first) return left - 1;
    found = hits<L, seek>(L::at(row, column), pattern);
  }
  return std::max((column + 1) * L::pixels - 1 - std::countr_zero(found) / L::bits, left - 1);
}

}  // namespace qb::detail
