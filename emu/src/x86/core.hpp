// libx86emu, wired to the Machine's bus. Nothing of the host is within its reach.
#pragma once

#include <x86emu.h>

#include <exception>
#include <memory>
#include <optional>
#include <retrace/emu/machine.hpp>

#include "x86/instruction.hpp"

namespace retrace::x86 {

class Core {
 public:
  // Why the instructions have stopped.
  struct Break {
    enum Kind { turn, in_rom, halted, interrupt, divide_error, invalid, empty_memory } kind;
    std::uint8_t number = 0;  // of the interrupt
  };

  struct Saved {
    i386_general_regs general;
    i386_special_regs special;
    std::array<sel_t, 6> segments;
  };

  explicit Core(Machine& machine);
  Core(const Core&) = delete;
  Core& operator=(const Core&) = delete;

  // Runs instructions and charges their time, at most until the Machine needs a turn. With
  // `until_interrupts_on`, it also stops when interrupts are enabled.
  Break run(bool until_interrupts_on);

  Saved save() const;
  void restore(const Saved& saved);
  CpuRegisters registers() const;
  void set_registers(const CpuRegisters& registers);
  std::uint16_t flags() const { return static_cast<std::uint16_t>(emu_->x86.R_FLG); }
  void set_flags(std::uint16_t flags) { emu_->x86.R_FLG = flags | F_ALWAYS_ON; }

  FarAddress next_instruction() const { return {emu_->x86.R_CS, emu_->x86.R_IP}; }
  void jump(FarAddress code);
  void set_stack(FarAddress top);
  void push(std::uint16_t word);
  std::uint16_t pop();
  // Call it if other code has run since `read` or `write`.
  void forget_stretches() { bus_.forget(); }
  // One, two or four bytes at a linear address.
  std::uint32_t read(std::uint32_t address, int bytes);
  void write(std::uint32_t address, int bytes, std::uint32_t value);

 private:
  static int before_instruction(x86emu_t* emu);
  static int on_interrupt(x86emu_t* emu, std::uint8_t number, unsigned type);
  static unsigned on_access(x86emu_t* emu, std::uint32_t address, std::uint32_t* value, unsigned type);

  bool is_ordinary_instruction_next() const;
  std::optional<Break::Kind> run_up_to_library();
  std::optional<Break::Kind> reason_to_break();
  std::optional<Break::Kind> check_instruction(const Instruction& instruction) const;
  bool access_directly(std::uint32_t address, std::uint32_t& value, unsigned type);
  void access(std::uint32_t address, std::uint32_t& value, unsigned type);
  template <class Step>
  void guarded(Step step);

  Machine& machine_;
  DirectBus bus_{machine_};
  std::unique_ptr<x86emu_t, decltype(&x86emu_done)> emu_;
  bool until_interrupts_on_ = false;
  std::optional<Break> break_;
  std::exception_ptr thrown_;  // it must not pass through the library's C
};

}  // namespace retrace::x86
