// The prefixes and the first byte of an instruction, as libx86emu will read them.
#pragma once

#include <optional>

#include "x86/direct_bus.hpp"

namespace retrace::x86 {

class Instruction {
 public:
  static constexpr int longest = 15;

  Instruction(DirectBus& bus, FarAddress start) : bus_(bus), start_(start) {
    for (; prefixes < longest; ++prefixes) {
      opcode = byte(0);
      if (!take_prefix(opcode)) return;
    }
  }

  // Counted from the opcode.
  std::uint8_t byte(int index) const { return bus_.peek((start_ + (prefixes + index)).linear()); }

  int prefixes = 0;  // how many
  std::uint8_t opcode = 0;
  bool repeats = false;
  bool wide_data = false;
  bool wide_address = false;
  std::optional<int> segment;  // ES, CS, SS, DS, FS and GS are 0 to 5

 private:
  bool take_prefix(std::uint8_t code) {
    switch (code) {
      case 0x26:
      case 0x2E:
      case 0x36:
      case 0x3E: segment = code >> 3 & 3; return true;
      case 0x64:
      case 0x65: segment = code & 7; return true;
      case 0x66: wide_data = !wide_data; return true;
      case 0x67: wide_address = !wide_address; return true;
      case 0xF0: return true;
      case 0xF2:
      case 0xF3: repeats = true; return true;
      default: return false;
    }
  }

  DirectBus& bus_;
  FarAddress start_;
};

}  // namespace retrace::x86
