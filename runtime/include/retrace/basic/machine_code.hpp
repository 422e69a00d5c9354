// Machine code, and the interrupts of the BIOS and DOS.
//
//   CALL ABSOLUTE(a%, BYVAL n% + 1, t%(2), (b%), SADD(code$))
//   CALL_ABSOLUTE(a, BYVAL<Integer>(n + 1), BYREF(t(2)), Integer(b), SADD(code));
#pragma once

#include <retrace/basic/procedures.hpp>

namespace qb {

namespace detail {

/// An argument of CALL ABSOLUTE: a near pointer to the variable, or its bytes.
struct MachineCodeArgument {
  VariableRef variable;
  bool by_value = false;
};

void call_absolute(const MachineCodeArgument* arguments, int count, Number offset);

template <Storable T>
MachineCodeArgument as_argument(T& variable) {
  return {variable};
}
template <class T>
MachineCodeArgument as_argument(CopyBack<T>& copy) {
  return {*copy};
}
template <class T>
MachineCodeArgument as_argument(Copy<T>& value) {
  return {static_cast<T&>(value), true};
}

inline VariableRef as_record(AnyArray& array) {
  require(array.element().type == Type::Integer);
  const ArrayRef all(array);
  return {all.data(), static_cast<int>(all.size()), Type::Record};
}

template <class Last>
void push_and_call(MachineCodeArgument* list, int count, Last& offset) {
  call_absolute(list, count, offset);
}
template <class First, class... Rest>
requires(sizeof...(Rest) > 0) void push_and_call(MachineCodeArgument* list, int count, First& first,
                                                 Rest&... rest) {
  list[count] = as_argument(first);
  push_and_call(list, count + 1, rest...);
}

}  // namespace detail

/// CALL ABSOLUTE([argument, ...] offset): a far call to DEF SEG:offset. The code gets a near pointer to each
/// argument, or with BYVAL its value. Give a number its type, as in Integer(5).
template <class... Arguments>
void CALL_ABSOLUTE(Arguments&&... arguments) {
  Integer none;
  detail::MachineCodeArgument list[] = {(static_cast<void>(arguments), detail::MachineCodeArgument{none})...};
  detail::push_and_call(list, 0, arguments...);
}

struct ArrayDescriptor {
  Integer words[7 + 2 * 60];
};
/// A whole array as an argument of CALL_ABSOLUTE: where it lies, and its bounds.
ArrayDescriptor DESCRIPTOR(detail::AnyArray& array);

/// The records hold ax, bx, cx, dx, bp, si, di and flags; for INTERRUPTX also ds and es, where -1 is BASIC's
/// own.
void INTERRUPT(Number number, VariableRef in, VariableRef out);   // CALL INTERRUPT(n, in, out)
void INTERRUPTX(Number number, VariableRef in, VariableRef out);  // CALL INTERRUPTX(n, in, out)

/// The same with arrays of INTEGER for the records.
inline void INT86OLD(Number number, detail::AnyArray& in, detail::AnyArray& out) {
  INTERRUPT(number, detail::as_record(in), detail::as_record(out));
}
inline void INT86XOLD(Number number, detail::AnyArray& in, detail::AnyArray& out) {
  INTERRUPTX(number, detail::as_record(in), detail::as_record(out));
}

}  // namespace qb
