// The shift registers: words of memory in, one byte for each pixel out.
#pragma once

#include <cstdint>
#include <retrace/ega/registers.hpp>
#include <span>

namespace retrace {

// A text cell as the shift registers get it: nine dots from bit 8 down, and the attribute in the top byte.
constexpr std::uint32_t text_cell(unsigned dots, unsigned attribute) { return dots | attribute << 24; }

void shift_out(const Geometry& geometry, std::span<const std::uint32_t> words, std::uint8_t* pixels);

}  // namespace retrace
