// The checksum that the recorded suites take of a page of SCREEN 7.
#pragma once

#include <fmt/format.h>

#include <retrace/emu/machine.hpp>
#include <string>

namespace test {

// Over 16-bit words in GET's order: row by row, and in a row plane by plane.
inline std::string screen_7_checksum(const retrace::Machine& machine, int page) {
  std::int64_t sum = 1;
  for (int y = 0; y < 200; ++y) {
    const std::uint32_t* row = &machine.video_memory()[page * 0x2000 + y * 40];
    for (unsigned plane = 0; plane < 4; ++plane) {
      for (int x = 0; x < 40; x += 2) {
        sum = (sum * 113 + retrace::plane_of(row[x], plane) + 256 * retrace::plane_of(row[x + 1], plane)) %
              16'777'213;
      }
    }
  }
  return fmt::format("{:X}", sum);
}

}  // namespace test
