// The colours that the BIOS loads with each mode.
#pragma once

#include <array>
#include <cstdint>
#include <retrace/ega/dac.hpp>

namespace retrace {

std::array<std::uint8_t, 16> default_palette(int mode);
std::array<Dac::Levels, 256> default_dac(int mode);

}  // namespace retrace
