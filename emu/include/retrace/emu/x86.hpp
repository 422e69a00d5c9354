// What machine code and the services of the BIOS and DOS have in common.
#pragma once

#include <cstdint>

namespace retrace {

struct FarAddress {
  constexpr std::uint32_t linear() const { return segment * 16U + offset; }
  // The offset wraps within the segment.
  constexpr FarAddress operator+(int bytes) const {
    return {segment, static_cast<std::uint16_t>(offset + bytes)};
  }
  bool operator==(const FarAddress&) const = default;

  std::uint16_t segment = 0;
  std::uint16_t offset = 0;
};

// Plain memory that no variable uses, for DOS to hand out.
inline constexpr std::uint16_t first_dos_segment = 0x2000, end_dos_segment = 0x3E00;

// What an interrupt takes and gives.
struct CpuRegisters {
  enum Flag : std::uint16_t { carry = 0x01, zero = 0x40, interrupts_on = 0x200 };

  std::uint16_t ax = 0, bx = 0, cx = 0, dx = 0, bp = 0, si = 0, di = 0, flags = interrupts_on, ds = 0, es = 0;
};

}  // namespace retrace
