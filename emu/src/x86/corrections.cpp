#include "x86/corrections.hpp"

#include <bit>

#include "x86/operands.hpp"

namespace retrace::x86 {
namespace {

constexpr int count_mask = 31;

bool bit_of(std::uint64_t value, int number) { return (value >> number & 1) != 0; }

std::uint64_t low_bits(std::uint64_t value, int bits) { return value & UINT64_MAX >> (64 - bits); }

std::int64_t sign_extended(std::uint64_t value, int bits) {
  return static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits);
}

std::uint64_t rotated_left(std::uint64_t value, int count, int bits) {
  count = (count % bits + bits) % bits;
  return count == 0 ? value : low_bits(value << count | value >> (bits - count), bits);
}

void set_flag(x86emu_regs_t& cpu, std::uint32_t flag, bool on) {
  cpu.R_FLG = on ? cpu.R_FLG | flag : cpu.R_FLG & ~flag;
}

void set_result_flags(x86emu_regs_t& cpu, std::uint64_t result, int bits) {
  set_flag(cpu, F_ZF, low_bits(result, bits) == 0);
  set_flag(cpu, F_SF, bit_of(result, bits - 1));
  set_flag(cpu, F_PF, std::popcount(low_bits(result, 8)) % 2 == 0);
}

struct Shifted {
  std::uint64_t result;
  bool carry;
};

// In the order of the ModR/M byte's field. Those with an even number go left.
enum ShiftKind { rol, ror, rcl, rcr, shl, shr, sal, sar };

Shifted shifted(int kind, std::uint64_t value, int count, int bits, bool carry) {
  switch (kind) {
    case rol:
    case ror: {
      const std::uint64_t result = rotated_left(value, kind == rol ? count : -count, bits);
      return {result, bit_of(result, kind == rol ? 0 : bits - 1)};
    }
    case rcl:
    case rcr: {
      const std::uint64_t with_carry = value | std::uint64_t{carry ? 1U : 0U} << bits;
      const std::uint64_t result = rotated_left(with_carry, kind == rcl ? count : -count, bits + 1);
      return {result, bit_of(result, bits)};
    }
    case shl:
    case sal: return {value << count, bit_of(value << count, bits)};
    default: {
      const auto extended = kind == sar ? static_cast<std::uint64_t>(sign_extended(value, bits)) : value;
      return {extended >> count, bit_of(extended, count - 1)};
    }
  }
}

void shift(x86emu_regs_t& cpu, const Operands& operands, int count) {
  if ((count &= count_mask) == 0) return;
  const int kind = operands.reg_field(), bits = operands.bits();
  const auto [result, carry] = shifted(kind, operands.read(), count, bits, (cpu.R_FLG & F_CF) != 0);
  operands.write(static_cast<std::uint32_t>(result));
  set_flag(cpu, F_CF, carry);
  set_flag(cpu, F_OF, bit_of(result, bits - 1) != (kind % 2 == 0 ? carry : bit_of(result, bits - 2)));
  if (kind >= shl) set_result_flags(cpu, result, bits);
}

// SHLD and SHRD.
void shift_double(x86emu_regs_t& cpu, const Operands& operands, int count, bool goes_left) {
  if ((count &= count_mask) == 0) return;
  const int bits = operands.bits();
  const std::uint64_t value = operands.read();
  const std::uint64_t both = value | std::uint64_t{operands.read_register()} << bits;
  const std::uint64_t result = rotated_left(both, goes_left ? count : -count, 2 * bits);
  operands.write(static_cast<std::uint32_t>(result));
  set_flag(cpu, F_CF, bit_of(result, goes_left ? bits : 2 * bits - 1));
  set_flag(cpu, F_OF, bit_of(result ^ value, bits - 1));
  set_result_flags(cpu, result, bits);
}

// BT, BTS, BTR and BTC are `change` 0 to 3. The register's signed number may lead to another word of memory.
void test_bit(x86emu_regs_t& cpu, Operands& operands, int change) {
  const int bits = operands.bits();
  const std::int64_t number = sign_extended(operands.read_register(), bits), within = number & (bits - 1);
  operands.displace(static_cast<std::int32_t>((number - within) / 8));
  const std::uint32_t value = operands.read(), mask = 1U << within;
  set_flag(cpu, F_CF, (value & mask) != 0);
  if (change != 0) operands.write(change == 1 ? value | mask : change == 2 ? value & ~mask : value ^ mask);
}

void adjust_after_subtraction(x86emu_regs_t& cpu) {
  const bool low_digit = (cpu.R_AL & 15) > 9 || (cpu.R_FLG & F_AF) != 0;
  const bool high_digit = cpu.R_AL > 0x99 || (cpu.R_FLG & F_CF) != 0;
  set_flag(cpu, F_AF, low_digit);
  set_flag(cpu, F_CF, high_digit || (low_digit && cpu.R_AL < 6));
  cpu.R_AL = static_cast<std::uint8_t>(cpu.R_AL - (low_digit ? 6 : 0) - (high_digit ? 0x60 : 0));
  set_result_flags(cpu, cpu.R_AL, 8);
}

void adjust_after_multiplication(x86emu_regs_t& cpu, int base) {
  cpu.R_AX = static_cast<std::uint16_t>(cpu.R_AL / base << 8 | cpu.R_AL % base);
  set_result_flags(cpu, cpu.R_AL, 8);
}

// These two give the instruction's length, or 0 if it is left to the library.

int run_two_byte_opcode(Core& core, x86emu_regs_t& cpu, const Instruction& instruction) {
  const std::uint8_t code = instruction.byte(1);
  const bool tests_bit = (code & 0xE7) == 0xA3, shifts = (code & 0xF6) == 0xA4;
  if (!tests_bit && !shifts) return 0;
  Operands operands(core, cpu, instruction, 2, instruction.wide_data ? 32 : 16);
  if (tests_bit) {
    test_bit(cpu, operands, code >> 3 & 3);
  } else {
    shift_double(cpu, operands, bit_of(code, 0) ? cpu.R_CL : operands.take_byte(), code < 0xA8);
  }
  return operands.length();
}

int run_opcode(Core& core, x86emu_regs_t& cpu, const Instruction& instruction) {
  const std::uint8_t code = instruction.opcode;
  switch (code) {
    case 0x0F: return run_two_byte_opcode(core, cpu, instruction);
    case 0x2F: adjust_after_subtraction(cpu); return instruction.prefixes + 1;
    case 0xD4: adjust_after_multiplication(cpu, instruction.byte(1)); return instruction.prefixes + 2;
    case 0xC0:
    case 0xC1:
    case 0xD0:
    case 0xD1:
    case 0xD2:
    case 0xD3: {
      Operands operands(core, cpu, instruction, 1, !bit_of(code, 0) ? 8 : instruction.wide_data ? 32 : 16);
      shift(cpu, operands, code < 0xD0 ? operands.take_byte() : code < 0xD2 ? 1 : cpu.R_CL);
      return operands.length();
    }
    default: return 0;
  }
}

// Of the instructions without a ModR/M byte, only those on strings, MOV with an offset and XLAT use DS.
bool addresses_ebp_with_byte(const Instruction& instruction) {
  const std::uint8_t code = instruction.opcode;
  if (!instruction.wide_address || code >> 4 == 0xA || code == 0x6E || code == 0x6F || code == 0xD7)
    return false;
  return (instruction.byte(code == 0x0F ? 2 : 1) & 0xC7) == 0x45;
}

}  // namespace

bool run_corrected(Core& core, x86emu_regs_t& cpu, const Instruction& instruction) {
  const int length = run_opcode(core, cpu, instruction);
  cpu.R_IP = static_cast<std::uint16_t>(cpu.R_IP + length);
  if (length == 0 && addresses_ebp_with_byte(instruction)) cpu.mode |= _MODE_SEG_DS_SS;
  return length != 0;
}

}  // namespace retrace::x86
