// The PC's I/O ports.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb {

Integer INP(Number port);                                 // INP(port)
void OUT(Number port, Number byte);                       // OUT port, byte
void WAIT(Number port, Number mask, Optional flips = _);  // WAIT port, mask[, xor]

}  // namespace qb
