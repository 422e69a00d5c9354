#include "interrupts/services.hpp"

#include <retrace/basic/run.hpp>

#include "interrupts/bios.hpp"
#include "interrupts/costs.hpp"
#include "interrupts/dos.hpp"
#include "interrupts/mouse_driver.hpp"
#include "interrupts/video.hpp"

namespace qb::detail {
namespace services {
namespace {

/// Resident programs answer here, so registers that come back unchanged say "not installed".
void serve_multiplex(const Call& call) {
  constexpr int windows = 0x16, xms = 0x43, idle = 0x1680;
  if (call.ax == idle) return;
  if (call.ah() == windows) return warn_of_absent("Windows");
  if (call.ah() == xms) return warn_of_absent("extended memory (XMS)");
  call.warn_of_function();
}

void refuse_device(Call& call, std::string_view device) {
  constexpr int no_answer = 0x80;
  warn_of_absent(device);
  call.set_ah(no_answer);
  call.set_flag(Call::carry, true);
}

void serve(Call& call) {
  const BiosData& data = machine().bios_data();
  switch (call.number) {
    case 0x01:  // the debugger's traps, and the hooks for a tick and for idling
    case 0x03:
    case 0x1C:
    case 0x28: return;
    case 0x10: return serve_video(call);
    case 0x11: call.ax = word(data.word(BiosData::equipment)); return;
    case 0x12: call.ax = word(data.word(BiosData::memory_kilobytes)); return;
    case 0x13:
    case 0x25:
    case 0x26: return refuse_device(call, "a disk's sectors");
    case 0x14: return refuse_device(call, "a serial port");
    case 0x15: return serve_system(call);
    case 0x16: return serve_keyboard(call);
    case 0x17: return serve_printer(call);
    case 0x1A: return serve_clock(call);
    case 0x20: return SYSTEM();
    case 0x21: return serve_dos(call);
    case 0x29: return write_to_console(as_bytes(call.al(), 1));
    case 0x2F: return serve_multiplex(call);
    case 0x33: return serve_mouse(call);
    case 0x67: return refuse_device(call, "expanded memory (EMS)");
    default: return call.warn_of_function();
  }
}

}  // namespace
}  // namespace services

void serve_interrupt(int number, retrace::CpuRegisters& registers) {
  retrace::spend(service_cost::call);
  services::Call call{registers, number};
  services::serve(call);
  registers = static_cast<const retrace::CpuRegisters&>(call);
}

}  // namespace qb::detail
