// Looking along a row for a colour, or for any other. This is PAINT's inner loop.
#pragma once

#include <algorithm>
#include <array>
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

/// A bit for each of 64 planar pixels that is a hit, the leftmost in the top bit.
template <Seek seek>
std::uint64_t hits_in_planar(const std::uint32_t* cells, std::uint32_t pattern);
/// The same for 16 pixels of a byte each, the leftmost in the bottom bit.
template <Seek seek>
unsigned hits_in_bytes(const std::uint8_t* cells, std::uint8_t pattern);

#ifdef __SSE2__

inline constexpr bool has_vectors = true;

template <Seek seek>
inline std::uint64_t hits_in_planar(const std::uint32_t* cells, std::uint32_t pattern) {
  const auto unequal_in = [pattern](const std::uint32_t* four) {
    __m128i bits = _mm_xor_si128(_mm_loadu_si128(reinterpret_cast<const __m128i*>(four)),
                                 _mm_set1_epi32(static_cast<int>(pattern)));
    bits = _mm_or_si128(bits, _mm_slli_epi32(bits, 16));
    return _mm_srli_epi32(_mm_or_si128(bits, _mm_slli_epi32(bits, 8)), 24);
  };
  const __m128i words = _mm_packs_epi32(unequal_in(cells), unequal_in(cells + 4));
  const auto bytes = std::bit_cast<std::array<std::uint64_t, 2>>(_mm_packus_epi16(words, words));
  return __builtin_bswap64(seek == Seek::unequal ? bytes[0] : ~bytes[0]);
}

template <Seek seek>
inline unsigned hits_in_bytes(const std::uint8_t* cells, std::uint8_t pattern) {
  const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(cells));
  const unsigned equal = _mm_movemask_epi8(_mm_cmpeq_epi8(block, _mm_set1_epi8(static_cast<char>(pattern))));
  return seek == Seek::equal ? equal : equal ^ 0xFFFF;
}

#else

inline constexpr bool has_vectors = false;

#endif

/// The first hit from `left` to `right`, or right + 1. Without `vectors` it is portable code alone; with
/// them it may read 32 bytes past the row, which every page has room for.
template <class L, Seek seek, bool vectors = has_vectors>
inline int scan_right(std::uint32_t* row, int left, int right, typename L::Cell pattern) {
  for (int x = left; x <= right;) {
    const int column = L::column(x);
    if constexpr (vectors && L::planes == 4) {
      const std::uint64_t found = hits_in_planar<seek>(row + column, pattern) << L::offset(x);
      if (found != 0) return std::min(x + std::countl_zero(found), right + 1);
      x = column * 8 + 64;
    } else if constexpr (vectors && L::format == Format::eight_bit) {
      const unsigned found = hits_in_bytes<seek>(&L::at(row, x), pattern);
      if (found != 0) return std::min(x + std::countr_zero(found), right + 1);
      x += 16;
    } else {
      const auto found =
          static_cast<std::uint8_t>(hits<L, seek>(L::at(row, column), pattern) << L::offset(x));
      if (found != 0) return std::min(x + std::countl_zero(found) / L::bits, right + 1);
      x = (column + 1) * L::pixels;
    }
  }
  return right + 1;
}

/// The first hit from `right` down to `left`, or left - 1.
template <class L, Seek seek, bool vectors = has_vectors>
inline int scan_left(std::uint32_t* row, int left, int right, typename L::Cell pattern) {
  for (int x = right; x >= left;) {
    if constexpr (vectors && L::planes == 4) {
      const int column = std::max(L::column(x) - 7, 0);
      const std::uint64_t found = hits_in_planar<seek>(row + column, pattern) >> (column * 8 + 63 - x);
      if (found != 0) return std::max(x - std::countr_zero(found), left - 1);
      x = column * 8 - 1;
    } else if constexpr (vectors && L::format == Format::eight_bit) {
      const int start = std::max(x - 15, 0);
      const unsigned found = hits_in_bytes<seek>(&L::at(row, start), pattern) << (start + 31 - x);
      if (found != 0) return std::max(x - std::countl_zero(found), left - 1);
      x = start - 1;
    } else {
      const int column = L::column(x);
      const unsigned found = hits<L, seek>(L::at(row, column), pattern) >> (8 - L::bits - L::offset(x));
      if (found != 0) return std::max(x - std::countr_zero(found) / L::bits, left - 1);
      x = column * L::pixels - 1;
    }
  }
  return left - 1;
}

}  // namespace qb::detail
