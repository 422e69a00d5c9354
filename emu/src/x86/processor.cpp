#include <fmt/format.h>

#include <array>
#include <retrace/emu/processor.hpp>
#include <utility>

#include "rom.hpp"
#include "x86/core.hpp"

namespace retrace {
namespace {

// A long BASIC statement is not interrupted at once, so ticks and keys that come during it are queued.
constexpr int most_ticks_due = 256;
constexpr std::size_t most_keys_due = 64;

constexpr std::uint8_t grey_key_prefix = 0xE0, released = 0x80;

}  // namespace

// Runs code until it reaches `return_entry`, and then restores the registers.
class Processor::NestedRun {
 public:
  explicit NestedRun(Processor& processor, std::optional<std::uint8_t> handling = {})
      : processor_(processor), saved_(processor.core_->save()) {
    x86::Core& core = *processor.core_;
    processor.handling_ = handling;
    if (processor.depth_++ == 0) {
      const FarAddress stack = processor.surroundings_.top_of_stack;
      core.set_stack(stack);
      core.set_registers({.ds = stack.segment, .es = stack.segment});
    }
    core.jump(return_entry);
  }
  NestedRun(const NestedRun&) = delete;
  NestedRun& operator=(const NestedRun&) = delete;

  ~NestedRun() {
    processor_.core_->restore(saved_);
    processor_.handling_.reset();
    --processor_.depth_;
  }

 private:
  Processor& processor_;
  x86::Core::Saved saved_;
};

Processor::Processor(Machine& machine, Surroundings surroundings)
    : machine_(machine), surroundings_(std::move(surroundings)), core_(std::make_unique<x86::Core>(machine)) {
  machine.set_interrupt_hooks(this);
  machine.keyboard().divert = [this](Key key, bool down) { return take_key(key, down); };
}

Processor::~Processor() {
  machine_.set_interrupt_hooks(nullptr);
  machine_.keyboard().divert = nullptr;
}

void Processor::call(FarAddress code, std::span<const std::uint16_t> arguments) {
  {
    const NestedRun nested(*this);
    for (const std::uint16_t word : arguments) core_->push(word);
    push_return_address();
    core_->jump(code);
    run_until_back();
  }
  run_handlers();
}

void Processor::interrupt(std::uint8_t number, CpuRegisters& registers) {
  {
    const NestedRun nested(*this);
    core_->set_registers(registers);
    enter_interrupt(number);
    run_until_back();
    registers = core_->registers();
  }
  run_handlers();
}

bool Processor::take_tick() {
  if (!is_hooked(tick_interrupt) && !is_hooked(user_tick_interrupt) && accepts_interrupts()) return false;
  ticks_due_ = std::min(ticks_due_ + 1, most_ticks_due);
  return true;
}

bool Processor::take_key(Key key, bool down) {
  if (!is_hooked(key_interrupt) && keys_due_.empty()) return false;
  if (keys_due_.size() >= most_keys_due) return true;
  if (key.grey) keys_due_.push_back({grey_key_prefix, std::nullopt});
  keys_due_.push_back({static_cast<std::uint8_t>(down ? key.scan_code : key.scan_code | released), key});
  return true;
}

void Processor::run_handlers() {
  while (accepts_interrupts()) {
    const std::optional<std::uint8_t> number = interrupt_due();
    if (!number) return;
    if (number == tick_interrupt) {
      --ticks_due_;
    } else {
      key_in_hand_ = keys_due_.front();
      keys_due_.pop_front();
      machine_.keyboard().send(key_in_hand_->code);
    }
    const NestedRun nested(*this, number);
    enter_interrupt(*number);
    run_until_back();
  }
}

std::optional<std::uint8_t> Processor::interrupt_due() const {
  if (ticks_due_ > 0) return tick_interrupt;
  if (!keys_due_.empty()) return key_interrupt;
  return std::nullopt;
}

bool Processor::is_hooked(std::uint8_t number) const {
  return machine_.vector(number) != entry_of_service(number);
}

bool Processor::accepts_interrupts() const {
  return !handling_ && (depth_ == 0 || (core_->flags() & CpuRegisters::interrupts_on) != 0);
}

void Processor::run_until_back() {
  using Break = x86::Core::Break;
  for (;;) {
    const Break stop = core_->run(!handling_ && !accepts_interrupts() && interrupt_due());
    switch (stop.kind) {
      case Break::turn: break;
      case Break::halted: machine_.wait_for_event(); break;
      case Break::interrupt: enter_interrupt(stop.number); break;
      case Break::in_rom:
        if (const auto number = service_at(core_->next_instruction().linear())) {
          const bool from_basic = core_->next_instruction().linear() == mouse_entry_for_basic().linear();
          from_basic ? serve_mouse_for_basic() : serve(*number);
          break;
        }
        return;
      case Break::divide_error:
        is_hooked(0) ? enter_interrupt(0) : fail(true, "divides by zero, or by too little");
        break;
      case Break::invalid: fail(false, "has an instruction that no real-mode 386 program can use"); break;
      case Break::empty_memory: fail(false, "has run into empty memory"); break;
    }
    // A turn costs nothing, so that observers cannot change the time.
    spend(stop.kind == Break::turn ? 0 : 1);
    run_handlers();
  }
}

void Processor::push_return_address() {
  core_->push(core_->next_instruction().segment);
  core_->push(core_->next_instruction().offset);
}

void Processor::enter_interrupt(std::uint8_t number) {
  core_->push(core_->flags());
  push_return_address();
  core_->set_flags(core_->flags() & ~CpuRegisters::interrupts_on);
  const FarAddress handler = machine_.vector(number);
  core_->jump(handler != FarAddress{} ? handler : entry_of_service(number));
}

// The frame is popped first, as by IRET, so that the service reads and sets its caller's flags.
void Processor::serve(std::uint8_t number) {
  const std::uint16_t offset = core_->pop(), segment = core_->pop(), flags = core_->pop();
  core_->jump({segment, offset});
  core_->set_flags(flags);
  if (number == tick_interrupt) {
    machine_.dos_clock().tick();
    enter_interrupt(user_tick_interrupt);
  } else if (number == key_interrupt) {
    const auto held = std::exchange(key_in_hand_, std::nullopt);
    if (held && held->key) machine_.keyboard().handle(*held->key, (held->code & released) == 0);
  } else if (number != user_tick_interrupt) {
    CpuRegisters registers = core_->registers();
    core_->set_flags(flags | CpuRegisters::interrupts_on);  // a service may wait for a key
    surroundings_.serve(number, registers);
    core_->set_registers(registers);
  }
}

// A far call with the addresses of four INTEGERs, which stand for AX, BX, CX and DX.
void Processor::serve_mouse_for_basic() {
  const std::uint16_t offset = core_->pop(), segment = core_->pop();
  core_->jump({segment, offset});
  CpuRegisters registers = core_->registers();
  const auto word_at = [&](int at) {
    return static_cast<std::uint16_t>(
        core_->read(FarAddress{registers.ds, static_cast<std::uint16_t>(at)}.linear(), 2));
  };
  std::array<std::pair<std::uint16_t*, std::uint16_t>, 4> arguments{
      {{&registers.dx, 0}, {&registers.cx, 0}, {&registers.bx, 0}, {&registers.ax, 0}}};
  for (auto& [value, address] : arguments) {
    address = core_->pop();
    *value = word_at(address);
  }
  registers.es = registers.ds;  // for the pointer's shape, whose offset is in DX
  surroundings_.serve(mouse_interrupt, registers);
  core_->forget_stretches();
  for (const auto& [value, address] : arguments)
    core_->write(FarAddress{registers.ds, address}.linear(), 2, *value);
}

void Processor::fail(bool in_division, std::string_view what) {
  const FarAddress at = core_->next_instruction();
  std::string bytes;
  for (int i = 0; i < 4; ++i) bytes += fmt::format(" {:02X}", machine_.peek((at + i).linear()));
  if (handling_) machine_.unhook_interrupts();  // or it would fail at every tick
  const std::string code =
      handling_ ? fmt::format("The handler of interrupt {:X}h", *handling_) : "The machine code";
  surroundings_.fail(in_division, fmt::format("{} {}, at {:04X}:{:04X} (bytes{})", code, what, at.segment,
                                              at.offset, bytes));
}

}  // namespace retrace
