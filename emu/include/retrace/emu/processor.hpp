// A 386 in real mode, for the machine code that a program calls or hooks in. libx86emu carries out the
// instructions; all its memory and ports are the Machine's. An instruction costs a cycle, as in DOSBox.
// Not emulated: protected mode, the x87, and single steps.
#pragma once

#include <deque>
#include <memory>
#include <retrace/emu/machine.hpp>
#include <span>

namespace retrace {

namespace x86 {
class Core;
}

class Processor : InterruptHooks {
 public:
  // The stack and the services that the BIOS, DOS and BASIC give the code.
  struct Surroundings {
    FarAddress top_of_stack;  // DS and ES start at its segment too
    // Serves each interrupt that leads into the ROM, but for those of the tick and the keyboard.
    std::function<void(int number, CpuRegisters& registers)> serve;
    // The code cannot go on, so this must throw. The message says why and where.
    std::function<void(bool in_division, const std::string& message)> fail;
  };

  // The Machine must be the active one.
  Processor(Machine& machine, Surroundings surroundings);
  Processor(const Processor&) = delete;
  Processor& operator=(const Processor&) = delete;
  ~Processor() override;

  // A far call. The arguments are words, in the order of pushing. Both calls may throw Stop.
  void call(FarAddress code, std::span<const std::uint16_t> arguments);
  void interrupt(std::uint8_t number, CpuRegisters& registers);

 private:
  class NestedRun;

  struct KeyCode {
    std::uint8_t code;
    std::optional<Key> key;  // none for a prefix
  };

  bool take_tick() override;
  bool take_key(Key key, bool down);
  void run_handlers() override;
  std::optional<std::uint8_t> interrupt_due() const;
  bool is_hooked(std::uint8_t number) const;
  bool accepts_interrupts() const;

  void run_until_back();
  void push_return_address();
  void enter_interrupt(std::uint8_t number);
  void serve(std::uint8_t number);
  void serve_mouse_for_basic();
  void fail(bool in_division, std::string_view what);

  Machine& machine_;
  Surroundings surroundings_;
  std::unique_ptr<x86::Core> core_;
  int depth_ = 0;  // a handler can interrupt a call
  /// The interrupt whose handler is running; handlers do not interrupt each other.
  std::optional<std::uint8_t> handling_;
  int ticks_due_ = 0;
  std::deque<KeyCode> keys_due_;
  std::optional<KeyCode> key_in_hand_;
};

}  // namespace retrace
