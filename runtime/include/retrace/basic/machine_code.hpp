// Machine code, and the interrupts of the BIOS and DOS.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb {

namespace detail {

/// An argument of CALL ABSOLUTE: a near pointer to the variable, or its bytes.
struct Passed {
  VariableRef variable;
  bool by_value = false;
};

void call_absolute(const Passed* arguments, int count, Number offset);

}  // namespace detail

/// The records hold ax, bx, cx, dx, bp, si, di and flags; for INTERRUPTX also ds and es, where -1 is BASIC's
/// own.
void INTERRUPT(Number number, VariableRef in, VariableRef out);   // CALL INTERRUPT(n, in, out)
void INTERRUPTX(Number number, VariableRef in, VariableRef out);  // CALL INTERRUPTX(n, in, out)

}  // namespace qb
