#include <retrace/basic/error.hpp>
#include <retrace/basic/ports.hpp>

#include "core/runtime.hpp"
#include "devices/costs.hpp"

namespace qb {
namespace {

using namespace detail;

std::uint16_t to_port(Number port) {
  const std::int32_t number = port.to_long();
  if (number > 0xFFFF || number < -0x10000) raise(error::overflow);
  return static_cast<std::uint16_t>(number);
}

std::uint8_t low_byte(Number value) { return static_cast<std::uint8_t>(value.to_integer()); }

// Sleeps through the polls that could only give the same answer.
void wait_for_change(retrace::Machine& pc, std::uint16_t port, std::uint8_t mask) {
  if (pc.card().is_status_port(port)) {
    pc.wait_until(pc.card_now().beam().next_status_change(pc.now(), mask));
  } else if (port == 0x60 || port == 0x64) {
    pc.wait_for_input();
  } else if (retrace::Pit::decodes(port) || retrace::Cmos::decodes(port) || port == 0x61 || port == 0x201) {
    retrace::spend(device_cost::wait_poll, device_cost::port_ns);
  } else {
    pc.wait_for_event();
  }
}

}  // namespace

Integer INP(Number port) {
  retrace::charge(device_cost::inp, device_cost::port_ns);
  const std::uint16_t number = to_port(port);
  observers().rest_at_port(number, false);
  return machine().in(number);
}

void OUT(Number port, Number byte) {
  const std::uint16_t number = to_port(port);
  machine().out(number, low_byte(byte));
  retrace::spend(0, device_cost::port_ns);
  retrace::statement(device_cost::out);
}

void WAIT(Number port, Number mask, Optional flips) {
  const std::uint16_t number = to_port(port);
  const std::uint8_t wanted = low_byte(mask);
  const std::uint8_t inverted = flips ? low_byte(*flips) : 0;
  retrace::statement(device_cost::out);
  retrace::Machine& pc = machine();
  pc.observers().rest_at_port(number, true);
  while (((pc.in(number) ^ inverted) & wanted) == 0) wait_for_change(pc, number, wanted);
  pc.observers().rest_at_port(number, true);
  retrace::spend(device_cost::wait_poll, device_cost::port_ns);
}

}  // namespace qb
