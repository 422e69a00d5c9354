// The CPU's way to memory. It remembers a few stretches of plain bytes, so that most accesses need no search.
#pragma once

#include <algorithm>
#include <retrace/emu/machine.hpp>

namespace retrace::x86 {

class DirectBus {
 public:
  explicit DirectBus(Machine& machine) : machine_(machine) {}

  // Anything but the CPU may have moved the program's variables.
  void forget() { stretches_ = {}, code_ = {}; }

  // Null unless all these bytes lie in a stretch that it remembers.
  std::uint8_t* known(std::uint32_t address, std::uint32_t bytes) const {
    for (const Stretch& stretch : stretches_) {
      const std::uint32_t offset = address - stretch.address;
      if (offset < stretch.size && offset + bytes <= stretch.size) return stretch.bytes + offset;
    }
    return nullptr;
  }

  // The same for a byte of code, which is nearly always in the stretch of the one before.
  const std::uint8_t* known_code(std::uint32_t address) const {
    return address - code_.address < code_.size ? code_.bytes + (address - code_.address) : nullptr;
  }
  void expect_code_at(std::uint32_t address) {
    if (known_code(address) == nullptr && !is_device(address)) code_ = machine_.stretch_at(address);
  }

  std::uint8_t peek(std::uint32_t address) {
    if (const std::uint8_t* byte = known(address, 1)) return *byte;
    learn(address);
    return machine_.peek(address);
  }

  void poke(std::uint32_t address, std::uint8_t value) {
    if (known(address, 1) == nullptr) learn(address);
    std::uint8_t* const byte = known(address, 1);
    byte != nullptr ? void(*byte = value) : machine_.poke(address, value);
  }

 private:
  static bool is_device(std::uint32_t address) { return address >= 0xA0000 && address <= 0xFFFFF; }

  // Reading a string's descriptor can give its text an address, and take that from a copy of a variable.
  void learn(std::uint32_t address) {
    if (is_device(address)) return;
    const Stretch stretch = machine_.stretch_at(address);
    if (stretch.size == 0) return forget();
    std::shift_right(stretches_.begin(), stretches_.end(), 1);
    stretches_[0] = stretch;
  }

  Machine& machine_;
  Stretch code_;
  std::array<Stretch, 4> stretches_{};  // enough for the code, the stack, a source and a destination
};

}  // namespace retrace::x86
