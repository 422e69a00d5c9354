#include <algorithm>
#include <bit>
#include <retrace/basic/variable.hpp>

namespace qb {

using namespace detail;

static_assert(std::endian::native == std::endian::little, "variables are in QBasic's byte order");

namespace {

template <class Action>
auto with_number(const VariableRef& variable, Action action) {
  switch (variable.type()) {
    case Type::Integer: return action(*static_cast<Integer*>(variable.address()));
    case Type::Long: return action(*static_cast<Long*>(variable.address()));
    case Type::Single: return action(*static_cast<Single*>(variable.address()));
    case Type::Double: return action(*static_cast<Double*>(variable.address()));
    default: raise(error::type_mismatch);
  }
}

}  // namespace

Bytes VariableRef::bytes() const {
  if (String* text = string()) return {reinterpret_cast<std::uint8_t*>(text->data()), text->size()};
  if (is_number()) {
    // QBasic has no minus zero. It is cheaper to drop the sign here than at every store.
    with_number(*this, [](auto& variable) {
      if (variable.value() == 0) variable.set(0);
    });
  }
  return {static_cast<std::uint8_t*>(address_), size_};
}

Number VariableRef::number() const {
  return with_number(*this, [](const auto& variable) { return Number(result_of(variable)); });
}

Text VariableRef::text() const {
  if (!is_text()) raise(error::type_mismatch);
  const Bytes characters = bytes();
  return {reinterpret_cast<const char*>(characters.data), characters.size};
}

void VariableRef::assign(Number value) const {
  with_number(*this, [&]<class T>(T& variable) { variable.set(T(value).value()); });
}

void VariableRef::assign(Text value) const {
  if (!is_text()) raise(error::type_mismatch);
  if (String* text = string()) return text->set(value);
  set_left(static_cast<char*>(address_), size_, value);
}

void detail::swap_bytes(void* a, void* b, std::size_t size) {
  if (a != b) std::swap_ranges(static_cast<char*>(a), static_cast<char*>(a) + size, static_cast<char*>(b));
  retrace::statement(value_cost::swap);
}

void SWAP(String& a, String& b) {
  a.swap(b);
  retrace::statement(value_cost::swap);
}

}  // namespace qb
