#pragma once

#include <retrace/basic.hpp>
#include <retrace/basic/mouse.hpp>

#include "core/state.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_pc.hpp"

namespace test {

using retrace::Adapter;
using retrace::CpuRegisters;

inline CpuRegisters interrupt(int number, CpuRegisters registers) {
  qb::detail::state().dos.serve(number, registers);
  return registers;
}

inline bool failed(const CpuRegisters& registers) { return (registers.flags & CpuRegisters::carry) != 0; }

// Room for names and buffers, at the end of the memory that no variable uses.
constexpr std::uint16_t room = retrace::end_dos_segment - 0x100;

inline void put(retrace::Machine& machine, std::uint16_t offset, const std::string& text) {
  for (std::uint32_t at = room * 16U + offset; const char byte : text + '\0')
    machine.poke(at++, static_cast<std::uint8_t>(byte));
}

inline std::string bytes_at(retrace::Machine& machine, std::uint16_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  for (std::uint32_t at = room * 16U + offset; char& byte : bytes)
    byte = static_cast<char>(machine.peek(at++));
  return bytes;
}

}  // namespace test
