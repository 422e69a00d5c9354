// The words that QBasic shows machine code for a whole array, as tests/suites/passing.bas records them.
#include <retrace/basic/machine_code.hpp>

#include "core/state.hpp"
#include "memory/address_map.hpp"

namespace qb {

// Words 2 and 3 are for QBasic's own heap, and stay 0.
ArrayDescriptor DESCRIPTOR(detail::AnyArray& array) {
  constexpr int is_far = 0x0100, is_static = 0x4000, of_strings = 0x8000;
  ArrayDescriptor descriptor;
  if (array.storage().data == nullptr || array.rank() > 60) return descriptor;
  const auto set = [&](int index, unsigned word) {
    descriptor.words[index].set(static_cast<std::int16_t>(word));
  };
  const auto [type, size] = array.element();
  const unsigned element_bytes = type == Type::String ? 4 : size;
  const retrace::FarAddress first = detail::address_map().address_of({array.storage().data, size, type});

  unsigned elements_before = 0;  // between subscripts of 0 and the lower bounds
  int next = 7;
  for (int dimension = array.rank(); dimension >= 1; --dimension) {
    const Bounds bounds = array.bounds(dimension);
    const unsigned count = bounds.upper - bounds.lower + 1;
    elements_before = elements_before * count + bounds.lower;
    set(next++, count);
    set(next++, bounds.lower);
  }
  set(0, first.offset);
  set(1, first.segment);
  set(4, array.rank() | (type == Type::String ? of_strings : is_far) | (array.is_static() ? is_static : 0));
  set(5, first.offset - elements_before * element_bytes);
  set(6, element_bytes);
  return descriptor;
}

}  // namespace qb
