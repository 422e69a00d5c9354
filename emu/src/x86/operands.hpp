// The operands that a ModR/M byte names, for the instructions that corrections.cpp carries out.
#pragma once

#include "x86/core.hpp"

namespace retrace::x86 {

class Operands {
 public:
  // The ModR/M byte lies `modrm_index` bytes after the opcode's first. Both operands are `bits` wide.
  Operands(Core& core, x86emu_regs_t& cpu, const Instruction& instruction, int modrm_index, int bits);

  int bits() const { return bits_; }
  // Bits 5 to 3 of the byte: a register, or more of the opcode.
  int reg_field() const { return modrm_ >> 3 & 7; }
  std::uint32_t read_register() const { return read_register(reg_field()); }

  // The other operand is a register or a place in memory.
  std::uint32_t read() const;
  void write(std::uint32_t value) const;
  // Does nothing to a register.
  void displace(std::int32_t bytes) { offset_ += bytes; }

  std::uint8_t take_byte() { return instruction_.byte(next_++); }
  // Of the whole instruction, as far as it has been taken.
  int length() const { return instruction_.prefixes + next_; }

 private:
  int mode() const { return modrm_ >> 6; }
  int rm_field() const { return modrm_ & 7; }
  void decode_16_bit_address();
  void decode_32_bit_address();
  std::uint32_t take_displacement(int bytes);
  std::uint32_t address() const;
  std::uint32_t& whole_register(int number) const;
  std::uint32_t read_register(int number) const;
  std::uint32_t mask() const { return UINT32_MAX >> (32 - bits_); }

  Core& core_;
  x86emu_regs_t& cpu_;
  const Instruction& instruction_;
  int bits_;
  int next_;
  std::uint8_t modrm_;
  std::uint32_t offset_ = 0;
  bool is_on_stack_ = false;
};

}  // namespace retrace::x86
