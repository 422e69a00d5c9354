#include "x86/core.hpp"

#include <algorithm>
#include <utility>

#include "rom.hpp"
#include "x86/corrections.hpp"

namespace retrace::x86 {
namespace {

constexpr int port_ns = 1'000, video_ns = 250;  // for each access; the video figure is a guess

// Charges time without letting the Machine take a turn, which must not happen in the middle of the library's
// work.
void add_cost(std::int64_t cycles, std::int64_t bus_ns = 0) {
  detail::meter.left -= cycles * detail::meter.cycle + detail::bus_time(bus_ns);
}

unsigned access_width(int bytes) {
  return bytes == 4 ? X86EMU_MEMIO_32 : bytes == 2 ? X86EMU_MEMIO_16 : X86EMU_MEMIO_8;
}

int bytes_of(unsigned width) { return width == X86EMU_MEMIO_32 ? 4 : width == X86EMU_MEMIO_16 ? 2 : 1; }

bool is_repeating(const x86emu_regs_t& cpu) { return (cpu.mode & (_MODE_REPE | _MODE_REPNE)) != 0; }

// Whether an instruction that begins with 0Fh is one that ordinary programs use: a jump, SET, a bit test, a
// shift, a far load, MOVZX and the like.
bool is_for_programs(std::uint8_t second) {
  return (second >= 0x80 && second <= 0xBF && second != 0xA2 && second != 0xAE) || (second & 0xF8) == 0xC8;
}

// The opcodes that the library may run unchecked. Prefixes are left out, and so must be each opcode that
// `check_instruction` or `run_corrected` looks for.
constexpr auto is_ordinary = [] {
  std::array<bool, 256> table{};
  table.fill(true);
  for (const int code : {0x00, 0x0F, 0x26, 0x2E, 0x2F, 0x36, 0x3E, 0x64, 0x65, 0x66, 0x67,
                         0xC0, 0xC1, 0xD0, 0xD1, 0xD2, 0xD3, 0xD4, 0xF0, 0xF2, 0xF3, 0xF7})
    table.at(code) = false;
  return table;
}();

Core& core_of(x86emu_t* emu) { return *static_cast<Core*>(emu->_private); }

}  // namespace

Core::Core(Machine& machine) : machine_(machine), emu_(x86emu_new(0, 0), x86emu_done) {
  emu_->_private = this;
  emu_->memio = on_access;
  emu_->code_check = before_instruction;
  emu_->intr = on_interrupt;
  for (sel_t& segment : emu_->x86.seg) segment.limit = UINT32_MAX;  // a word at FFFFh is no fault in DOSBox
}

Core::Break Core::run(bool until_interrupts_on) {
  until_interrupts_on_ = until_interrupts_on;
  break_.reset();
  bus_.forget();
  x86emu_run(emu_.get(), 0);
  bus_.forget();
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  return break_.value_or(Break{Break::halted});
}

template <class Step>
[[gnu::noinline]] void Core::guarded(Step step) {
  try {
    if (!thrown_) step();
  } catch (...) {
    thrown_ = std::current_exception();
  }
}

int Core::before_instruction(x86emu_t* emu) {
  Core& core = core_of(emu);
  if (core.is_ordinary_instruction_next()) return add_cost(1), 0;
  core.guarded([&core] {
    if (const auto kind = core.run_up_to_library()) core.break_ = Break{*kind};
  });
  if (core.break_ || core.thrown_) return 1;
  add_cost(1);
  return 0;
}

bool Core::is_ordinary_instruction_next() const {
  if (detail::meter.left <= 0 || until_interrupts_on_ || break_ || thrown_ || emu_->x86.R_EIP > 0xFFFF)
    return false;
  const std::uint8_t* const opcode = bus_.known_code(next_instruction().linear());
  return opcode != nullptr && is_ordinary[*opcode];
}

// Carries out the instructions that libx86emu would get wrong, and stops at the first that it can run itself.
std::optional<Core::Break::Kind> Core::run_up_to_library() {
  for (;; add_cost(1)) {
    if (const auto kind = reason_to_break()) return kind;
    emu_->x86.saved_eip = emu_->x86.R_EIP;  // where a fault is reported
    bus_.expect_code_at(next_instruction().linear());
    const Instruction instruction(bus_, next_instruction());
    if (const auto kind = check_instruction(instruction)) return kind;
    if (!run_corrected(*this, emu_->x86, instruction)) return std::nullopt;
  }
}

std::optional<Core::Break::Kind> Core::reason_to_break() {
  if (machine_.needs_turn() || (until_interrupts_on_ && (flags() & F_IF) != 0)) return Break::turn;
  emu_->x86.R_EIP &= 0xFFFF;
  const std::uint32_t address = next_instruction().linear();
  if (service_at(address) || address == return_entry.linear()) return Break::in_rom;
  return std::nullopt;
}

// Catches the instructions that would make libx86emu divide by zero, overrun a buffer, or run for long
// without returning.
std::optional<Core::Break::Kind> Core::check_instruction(const Instruction& instruction) const {
  if (instruction.prefixes == Instruction::longest) return Break::invalid;
  const std::uint8_t code = instruction.opcode;
  const x86emu_regs_t& cpu = emu_->x86;
  if (instruction.wide_address && (code == 0xEB || (instruction.repeats && cpu.R_ECX > 0xFFFF)))
    return Break::invalid;
  if (code == 0x0F && !is_for_programs(instruction.byte(1))) return Break::invalid;
  if (code == 0xD4 && instruction.byte(1) == 0) return Break::divide_error;
  if (code == 0xF7 && (instruction.byte(1) >> 3 & 7) == 7) {
    const bool is_lowest = instruction.wide_data ? cpu.R_EDX == 0x80000000 && cpu.R_EAX == 0
                                                 : cpu.R_DX == 0x8000 && cpu.R_AX == 0;
    if (is_lowest) return Break::divide_error;
  }
  if (code == 0) {
    int zeros = 1;
    while (zeros < Instruction::longest && instruction.byte(zeros) == 0) ++zeros;
    if (zeros == Instruction::longest) return Break::empty_memory;
  }
  return std::nullopt;
}

int Core::on_interrupt(x86emu_t* emu, std::uint8_t number, unsigned type) {
  Core& core = core_of(emu);
  core.break_ = Break{Break::interrupt, number};
  if ((type & INTR_MODE_RESTART) != 0) {
    core.break_ = Break{number == 0 ? Break::divide_error : Break::invalid};
    core.jump({emu->x86.saved_cs, static_cast<std::uint16_t>(emu->x86.saved_eip)});
  }
  x86emu_stop(emu);
  return 1;
}

unsigned Core::on_access(x86emu_t* emu, std::uint32_t address, std::uint32_t* value, unsigned type) {
  Core& core = core_of(emu);
  if (const std::uint8_t* code = core.bus_.known_code(address);
      code != nullptr && type == X86EMU_MEMIO_X + X86EMU_MEMIO_8)
    return *value = *code, 0;
  if (core.access_directly(address, *value, type)) return 0;
  const unsigned direction = type & ~0xFFU;
  if (direction != X86EMU_MEMIO_W && direction != X86EMU_MEMIO_O) *value = 0;
  core.guarded([&] { core.access(address, *value, type); });
  return 0;
}

bool Core::access_directly(std::uint32_t address, std::uint32_t& value, unsigned type) {
  const unsigned width = type & 0xFF, direction = type - width;
  std::uint8_t* const bytes =
      direction < X86EMU_MEMIO_I && !thrown_ ? bus_.known(address, bytes_of(width)) : nullptr;
  if (bytes == nullptr) return false;
  if (direction == X86EMU_MEMIO_W) {
    for (int i = 0; i < bytes_of(width); ++i) bytes[i] = static_cast<std::uint8_t>(value >> 8 * i);
    add_cost(is_repeating(emu_->x86) ? 1 : 0);
  } else {
    value = bytes[0];
    for (int i = 1; i < bytes_of(width); ++i) value |= std::uint32_t{bytes[i]} << 8 * i;
  }
  return true;
}

void Core::access(std::uint32_t address, std::uint32_t& value, unsigned type) {
  const unsigned width = type & 0xFF, direction = type - width;
  const int bytes = bytes_of(width);
  const bool is_port = direction >= X86EMU_MEMIO_I;
  const bool is_video = !is_port && (address >> 17 & 7) == 5;
  const bool is_repeated = direction != X86EMU_MEMIO_X && is_repeating(emu_->x86);
  if (direction == X86EMU_MEMIO_I) machine_.observers().rest_at_port(static_cast<std::uint16_t>(address));
  for (int i = 0; i < bytes; ++i) {
    const auto port = static_cast<std::uint16_t>(address + i);
    const auto byte = static_cast<std::uint8_t>(value >> 8 * i);
    switch (direction) {
      case X86EMU_MEMIO_W: bus_.poke(address + i, byte); break;
      case X86EMU_MEMIO_O: machine_.out(port, byte); break;
      case X86EMU_MEMIO_I: value |= std::uint32_t{machine_.in(port)} << 8 * i; break;
      default: value |= std::uint32_t{bus_.peek(address + i)} << 8 * i;
    }
  }
  add_cost(is_repeated && direction != X86EMU_MEMIO_R ? 1 : 0, is_port ? port_ns : is_video ? video_ns : 0);
}

std::uint32_t Core::read(std::uint32_t address, int bytes) {
  std::uint32_t value = 0;
  access(address, value, X86EMU_MEMIO_R + access_width(bytes));
  return value;
}

void Core::write(std::uint32_t address, int bytes, std::uint32_t value) {
  access(address, value, X86EMU_MEMIO_W + access_width(bytes));
}

Core::Saved Core::save() const {
  Saved saved{emu_->x86.gen, emu_->x86.spc, {}};
  std::copy_n(emu_->x86.seg, saved.segments.size(), saved.segments.begin());
  return saved;
}

void Core::restore(const Saved& saved) {
  emu_->x86.gen = saved.general;
  emu_->x86.spc = saved.special;
  std::ranges::copy(saved.segments, emu_->x86.seg);
}

CpuRegisters Core::registers() const {
  const x86emu_regs_t& cpu = emu_->x86;
  return {cpu.R_AX, cpu.R_BX, cpu.R_CX, cpu.R_DX, cpu.R_BP, cpu.R_SI, cpu.R_DI, flags(), cpu.R_DS, cpu.R_ES};
}

void Core::set_registers(const CpuRegisters& registers) {
  x86emu_regs_t& cpu = emu_->x86;
  cpu.R_AX = registers.ax;
  cpu.R_BX = registers.bx;
  cpu.R_CX = registers.cx;
  cpu.R_DX = registers.dx;
  cpu.R_BP = registers.bp;
  cpu.R_SI = registers.si;
  cpu.R_DI = registers.di;
  set_flags(registers.flags);
  x86emu_set_seg_register(emu_.get(), cpu.R_DS_SEL, registers.ds);
  x86emu_set_seg_register(emu_.get(), cpu.R_ES_SEL, registers.es);
}

void Core::jump(FarAddress code) {
  x86emu_set_seg_register(emu_.get(), emu_->x86.R_CS_SEL, code.segment);
  emu_->x86.R_EIP = code.offset;
}

void Core::set_stack(FarAddress top) {
  x86emu_set_seg_register(emu_.get(), emu_->x86.R_SS_SEL, top.segment);
  emu_->x86.R_ESP = top.offset;
}

void Core::push(std::uint16_t word) {
  for (const int shift : {8, 0}) {
    machine_.poke(FarAddress{emu_->x86.R_SS, --emu_->x86.R_SP}.linear(),
                  static_cast<std::uint8_t>(word >> shift));
  }
}

std::uint16_t Core::pop() {
  int word = 0;
  for (const int shift : {0, 8})
    word |= machine_.peek(FarAddress{emu_->x86.R_SS, emu_->x86.R_SP++}.linear()) << shift;
  return static_cast<std::uint16_t>(word);
}

}  // namespace retrace::x86
