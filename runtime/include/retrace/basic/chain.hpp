// Going on with another program. That is a BASIC file, and is interpreted.
//
//   COMMON lives%, map%()        COMMON({lives, map});
//   CHAIN "LEVEL2"               CHAIN("LEVEL2");
#pragma once

#include <initializer_list>
#include <retrace/basic/array.hpp>

namespace qb {
namespace detail {

/// An array, or else a variable.
struct CommonItem {
  template <Storable T>
  CommonItem(T& scalar) : variable(scalar) {}
  CommonItem(VariableRef scalar) : variable(scalar) {}
  CommonItem(AnyArray& whole) : variable(nullptr, 0, whole.element().type), array(&whole) {}

  VariableRef variable;
  AnyArray* array = nullptr;
};

}  // namespace detail

/// Once, at the start: all the COMMON variables in order, without those of named blocks. They must be global.
void COMMON(std::initializer_list<detail::CommonItem> items);

[[noreturn]] void CHAIN(Text file);  // CHAIN file$: keeps COMMON, open files and the screen
[[noreturn]] void RUN(Text file);    // RUN file$: starts afresh

}  // namespace qb
