#include <retrace/dos/dos.hpp>
#include <retrace/emu/bios.hpp>
#include <retrace/emu/service_costs.hpp>

#include "functions/functions.hpp"

namespace retrace::dos {
namespace {

/// Resident programs answer here, so registers that come back unchanged say "not installed".
void serve_multiplex(const Call& call) {
  constexpr int windows = 0x16, xms = 0x43, idle = 0x1680;
  if (call.ax == idle) return;
  if (call.ah() == windows) return warn_of_absent("Windows");
  if (call.ah() == xms) return warn_of_absent("extended memory (XMS)");
  call.warn_of_function();
}

}  // namespace

Dos::Dos(const std::filesystem::path& root, const Setup& setup, const Program& program)
    : program_(program),
      drive_(root, setup, program),
      environment_(setup.environment),
      functions_(std::make_unique<Functions>(*this)) {}

Dos::~Dos() = default;

void Dos::serve(int number, CpuRegisters& registers) {
  spend(service_cost::call);
  Call call{registers, number};
  switch (number) {
    case 0x20: machine().stop_now(Stop::system);
    case 0x21: functions_->serve(call); break;
    case 0x25:
    case 0x26: refuse_device(call, "a disk's sectors"); break;
    case 0x28: break;  // DOS is idle
    case 0x29: console_.write(as_bytes(call.al(), 1)); break;
    case 0x2F: serve_multiplex(call); break;
    default: bios::serve(call, [this](char byte) { return functions_->print(byte); });
  }
  registers = static_cast<const CpuRegisters&>(call);
}

void Dos::flush() {
  program_.flush_files();
  printer_.flush();
}

}  // namespace retrace::dos
