// DATA, READ and RESTORE.
//
// BASIC finds its DATA wherever it stands. C++ must run these calls first, once and in order.
#pragma once

#include <retrace/basic/variable.hpp>

namespace qb {

void DATA(Text items);        // DATA 1, two, "three"  is  DATA("1, two, \"three\"")
void DATA_LABEL(Text label);  // a label or line number for RESTORE: the next DATA has it
void RESTORE();               // RESTORE
void RESTORE(Text label);     // RESTORE label

namespace detail {

void read_data(VariableRef variable);

/// RUN calls this, because the program then makes its DATA calls again.
void forget_data();

}  // namespace detail

/// READ a, b, ... C++ works out all subscripts first, so READ n, a(n) takes two calls.
template <Storable... T>
void READ(T&... variables) {
  (detail::read_data(variables), ...);
}

}  // namespace qb
