// Eight planar cells at once, in the compiler's portable vectors.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace qb::detail {

using FourCells = std::uint32_t __attribute__((vector_size(16)));

inline FourCells four_cells_at(const std::uint32_t* first) {
  FourCells cells;
  std::memcpy(&cells, first, sizeof cells);
  return cells;
}

/// `L::gather` for eight columns of an image's row.
template <class L>
inline std::array<FourCells, 2> gather_eight(const std::uint8_t* bytes, int stride) {
  using Octets = std::uint8_t __attribute__((vector_size(16)));
  using Pairs = std::uint16_t __attribute__((vector_size(16)));
  using Halves = std::uint64_t __attribute__((vector_size(16)));
  const auto plane = [&](int number) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes + number * L::image_planes / L::planes * stride, sizeof eight);
    return std::bit_cast<Octets>(Halves{eight, 0});
  };
  const auto paired = [](Octets a, Octets b) {
    return std::bit_cast<Pairs>(
        __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  };
  const Pairs low = paired(plane(0), plane(1)), high = paired(plane(2), plane(3));
  return {std::bit_cast<FourCells>(__builtin_shufflevector(low, high, 0, 8, 1, 9, 2, 10, 3, 11)),
          std::bit_cast<FourCells>(__builtin_shufflevector(low, high, 4, 12, 5, 13, 6, 14, 7, 15))};
}

}  // namespace qb::detail
