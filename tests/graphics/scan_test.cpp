// PAINT's scans, with and without vector instructions, against a search pixel by pixel.
#include "graphics/scan.hpp"

#include <random>

#include "support/catch.hpp"

using namespace qb::detail;

namespace {

constexpr int width = 320;
using Row = std::array<std::uint32_t, 80 + 8>;  // a scan may read past the row

template <class L, Seek seek>
void check_scans(Row& row, int left, int right, int colour) {
  const auto is_hit = [&](int x) {
    return (L::colour(L::at(row.data(), L::column(x)), x) == colour) == (seek == Seek::equal);
  };
  int first = left, last = right;
  while (first <= right && !is_hit(first)) ++first;
  while (last >= left && !is_hit(last)) --last;
  const auto pattern = L::solid(colour);
  REQUIRE(scan_right<L, seek>(row.data(), left, right, pattern) == first);
  REQUIRE(scan_right<L, seek, false>(row.data(), left, right, pattern) == first);
  REQUIRE(scan_left<L, seek>(row.data(), left, right, pattern) == last);
  REQUIRE(scan_left<L, seek, false>(row.data(), left, right, pattern) == last);
}

}  // namespace

TEMPLATE_TEST_CASE("Scans find the nearest pixel", "", Planar, OneBit, TwoBit, EightBit) {
  using L = TestType;
  std::mt19937 random(1);
  const auto pick = [&](int count) { return static_cast<int>(random() % count); };
  constexpr int colours = 1 << L::bits * L::planes;
  for (int round = 0; round < 1000; ++round) {
    const int ground = pick(colours), dots = pick(colours);
    Row row{};
    for (int column = 0; column < width / L::pixels; ++column) L::at(row.data(), column) = L::solid(ground);
    for (int count = pick(4); count > 0; --count) {
      const int x = pick(width);
      auto& cell = L::at(row.data(), L::column(x));
      cell ^= static_cast<typename L::Cell>((cell ^ L::solid(dots)) & L::only(x));
    }
    const int left = pick(width), right = left + pick(width - left);
    check_scans<L, Seek::equal>(row, left, right, dots);
    check_scans<L, Seek::unequal>(row, left, right, ground);
  }
}
