#include "interrupts/services.hpp"

#include <fmt/format.h>

#include "core/runtime.hpp"

namespace qb::detail {

void serve_interrupt(int number, retrace::CpuRegisters& /*registers*/) {
  machine().warn_once(fmt::format("nothing is emulated at interrupt {:02X}h", number));
}

}  // namespace qb::detail
