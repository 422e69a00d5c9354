#include <cstring>
#include <deque>
#include <retrace/basic/machine_code.hpp>
#include <retrace/basic/memory.hpp>
#include <retrace/emu/processor.hpp>

#include <retrace/runtime/advice.hpp>
#include "core/state.hpp"
#include "memory/address_map.hpp"
#include "memory/addresses.hpp"

namespace qb {
namespace {

using namespace detail;
using retrace::CpuRegisters;

// Cycles, measured in QBasic under DOSBox. CALL INTERRUPT's is a guess.
constexpr int call_cost = 120, argument_cost = 26, interrupt_cost = 250;

[[noreturn]] void fail(bool in_division, const std::string& message) {
  raise(in_division ? error::division_by_zero : error::illegal_function_call, message);
}

retrace::Processor& processor() {
  State& basic = state();
  if (basic.processor) return *basic.processor;
  const auto serve = [&basic](int number, CpuRegisters& registers) { basic.dos.serve(number, registers); };
  return basic.processor.emplace(machine(),
                                 retrace::Processor::Surroundings{AddressMap::top_of_stack, serve, fail});
}

// The record's fields are in the order of CpuRegisters.
void call_interrupt(Number number, VariableRef in, VariableRef out, std::size_t record_size) {
  const int which = number.to_integer();
  if (in.bytes().size < record_size || out.bytes().size < record_size) raise(error::type_mismatch);
  require(which >= 0 && which <= 255);
  constexpr std::uint16_t basics_own = 0xFFFF, flags_given = 0x08D5;
  CpuRegisters registers{.ds = basics_own, .es = basics_own};
  std::memcpy(static_cast<void*>(&registers), in.bytes().data, record_size);
  for (std::uint16_t* segment : {&registers.ds, &registers.es}) {
    if (*segment == basics_own) *segment = AddressMap::data_segment;
  }
  registers.flags = (registers.flags & flags_given) | CpuRegisters::interrupts_on;
  processor().interrupt(static_cast<std::uint8_t>(which), registers);
  std::memcpy(out.bytes().data, &registers, record_size);
  retrace::statement(interrupt_cost);
}

}  // namespace

void detail::call_absolute(const MachineCodeArgument* arguments, int count, Number offset) {
  const retrace::FarAddress code{current_segment(), to_word(offset)};
  std::deque<Addressable> held;
  std::vector<std::uint16_t> words;
  for (const auto& [variable, by_value] : std::span(arguments, count)) {
    if (!by_value) {
      words.push_back(address_map().near_address_of(held.emplace_back(variable).variable()));
      continue;
    }
    if (!variable.is_number()) raise(error::type_mismatch);
    const Bytes bytes = variable.bytes();
    for (std::size_t end = bytes.size; end > 0; end -= 2)
      std::memcpy(&words.emplace_back(), bytes.data + end - 2, 2);
  }
  processor().call(code, words);
  retrace::statement(call_cost + count * argument_cost);
}

void INTERRUPT(Number number, VariableRef in, VariableRef out) {
  call_interrupt(number, in, out, offsetof(CpuRegisters, ds));
}

void INTERRUPTX(Number number, VariableRef in, VariableRef out) {
  call_interrupt(number, in, out, sizeof(CpuRegisters));
}

}  // namespace qb
