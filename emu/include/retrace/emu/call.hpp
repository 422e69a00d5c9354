// One call of an interrupt: its registers, and the memory that they point to.
#pragma once

#include <retrace/emu/machine.hpp>
#include <string>
#include <string_view>

namespace retrace::bios {

/// A service runs on the Machine whose time it spends.
inline Machine& machine() { return Machine::active(); }

constexpr std::uint8_t low(std::int64_t value) { return static_cast<std::uint8_t>(value); }
constexpr std::uint8_t high(std::int64_t value) { return static_cast<std::uint8_t>(value >> 8); }
constexpr std::uint16_t word(std::int64_t value) { return static_cast<std::uint16_t>(value); }
constexpr std::uint16_t word(std::int64_t upper, std::int64_t lower) {
  return word(low(upper) << 8 | low(lower));
}
constexpr std::uint32_t dword(std::uint16_t upper, std::uint16_t lower) { return upper * 0x10000U + lower; }

struct Call : CpuRegisters {
  std::uint8_t ah() const { return high(ax); }
  std::uint8_t al() const { return low(ax); }
  std::uint8_t bh() const { return high(bx); }
  std::uint8_t bl() const { return low(bx); }
  std::uint8_t ch() const { return high(cx); }
  std::uint8_t cl() const { return low(cx); }
  std::uint8_t dh() const { return high(dx); }
  std::uint8_t dl() const { return low(dx); }

  void set_ah(int value) { ax = word(value, al()); }
  void set_al(int value) { ax = word(ah(), value); }
  void set_flag(Flag flag, bool on) { flags = word(on ? flags | flag : flags & ~flag); }

  /// Warns that the interrupt has no such function. Only the first unknown function of each interrupt gets a
  /// warning.
  void warn_of_function() const;

  int number;
};

/// Warns that the PC lacks this, such as "VESA BIOS".
void warn_of_absent(std::string_view thing);

std::string read_bytes(FarAddress from, int count);
/// Up to the end mark, or `limit` bytes.
std::string read_until(char end_mark, FarAddress from, int limit);
void write_bytes(FarAddress to, std::string_view bytes);
/// The number's lowest bytes, as they lie in memory.
std::string as_bytes(std::int64_t number, int count);
std::uint16_t read_word(FarAddress from);

}  // namespace retrace::bios
