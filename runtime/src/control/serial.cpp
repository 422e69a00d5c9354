// The traps of the serial ports. There are none, so nothing ever fires them.
#include <retrace/basic/handlers.hpp>

#include "control/costs.hpp"

namespace qb {
namespace {

void name_serial_port(Number port) {
  const int number = port.to_integer();
  detail::require(number == 1 || number == 2);
  retrace::statement(detail::control_cost::jump);
}

}  // namespace

void ON_COM(Number port, Target /*subroutine*/) { name_serial_port(port); }
void COM_TRAP(Number port, Trapping /*how*/) { name_serial_port(port); }

}  // namespace qb
