#include "x86/operands.hpp"

#include <array>

namespace retrace::x86 {
namespace {

enum RegisterNumber { eax, ecx, edx, ebx, esp, ebp, esi, edi };
constexpr int register_mode = 3;

}  // namespace

Operands::Operands(Core& core, x86emu_regs_t& cpu, const Instruction& instruction, int modrm_index, int bits)
    : core_(core),
      cpu_(cpu),
      instruction_(instruction),
      bits_(bits),
      next_(modrm_index),
      modrm_(take_byte()) {
  if (mode() != register_mode) instruction.wide_address ? decode_32_bit_address() : decode_16_bit_address();
}

void Operands::decode_16_bit_address() {
  constexpr std::array bases{ebx, ebx, ebp, ebp, esi, edi, ebp, ebx};
  if (mode() == 0 && rm_field() == 6) {
    offset_ = take_displacement(2);
    return;
  }
  const int base = bases.at(rm_field());
  is_on_stack_ = base == ebp;
  offset_ = whole_register(base) + take_displacement(mode());
  if (rm_field() < 4) offset_ += whole_register(esi + rm_field() % 2);
}

void Operands::decode_32_bit_address() {
  int base = rm_field();
  if (base == esp) {  // a byte with scale, index and base follows
    const std::uint8_t sib = take_byte();
    if (const int index = sib >> 3 & 7; index != esp) offset_ = whole_register(index) << (sib >> 6);
    base = sib & 7;
  }
  if (mode() == 0 && base == ebp) {
    offset_ += take_displacement(4);
    return;
  }
  is_on_stack_ = base == ebp || base == esp;
  offset_ += whole_register(base) + take_displacement(mode() == 2 ? 4 : mode());
}

std::uint32_t Operands::take_displacement(int bytes) {
  if (bytes == 1) return static_cast<std::uint32_t>(static_cast<std::int8_t>(take_byte()));
  std::uint32_t value = 0;
  for (int i = 0; i < bytes; ++i) value |= std::uint32_t{take_byte()} << 8 * i;
  return value;
}

std::uint32_t Operands::address() const {
  const int segment = instruction_.segment.value_or(is_on_stack_ ? R_SS_INDEX : R_DS_INDEX);
  return cpu_.seg[segment].base + (instruction_.wide_address ? offset_ : offset_ & 0xFFFF);
}

std::uint32_t& Operands::whole_register(int number) const {
  const std::array all{&cpu_.R_EAX, &cpu_.R_ECX, &cpu_.R_EDX, &cpu_.R_EBX,
                       &cpu_.R_ESP, &cpu_.R_EBP, &cpu_.R_ESI, &cpu_.R_EDI};
  return *all.at(number);
}

// The byte registers 4 to 7 are AH, CH, DH and BH.
std::uint32_t Operands::read_register(int number) const {
  const bool is_high = bits_ == 8 && number >= 4;
  return (is_high ? whole_register(number - 4) >> 8 : whole_register(number)) & mask();
}

std::uint32_t Operands::read() const {
  return mode() == register_mode ? read_register(rm_field()) : core_.read(address(), bits_ / 8);
}

void Operands::write(std::uint32_t value) const {
  if (mode() != register_mode) return core_.write(address(), bits_ / 8, value);
  const int shift = bits_ == 8 && rm_field() >= 4 ? 8 : 0;
  std::uint32_t& whole = whole_register(rm_field() - shift / 2);
  whole = (whole & ~(mask() << shift)) | (value & mask()) << shift;
}

}  // namespace retrace::x86
