#include <retrace/runtime/common.hpp>

#include <algorithm>
#include <utility>

#include "core/state.hpp"

namespace qb::detail {
CommonValue::CommonValue(const CommonItem& item)
    : AnyArray(item.array != nullptr ? item.array->element() : Element{item.variable.type(), 0},
               Kind::undecided),
      is_array_(item.array != nullptr) {
  if (is_array_) {
    exchange(*item.array);
  } else if (String* string = item.variable.string()) {
    text_.swap(*string);
  } else {
    const Bytes bytes = item.variable.bytes();
    bytes_.assign(bytes.data, bytes.data + bytes.size);
  }
}

bool CommonValue::give_to(const CommonItem& item) {
  if (is_array_ != (item.array != nullptr) || element().type != item.variable.type()) return false;
  if (is_array_) return is_declared_like(*item.array) && (exchange(*item.array), true);
  if (String* string = item.variable.string()) return text_.swap(*string), true;
  if (bytes_.size() != item.variable.bytes().size) return false;
  std::ranges::copy(bytes_, item.variable.bytes().data);
  return true;
}

std::span<const CommonItem> common_items() { return state().common.items; }

void declare_common(std::span<const CommonItem> items) {
  CommonBlock& common = state().common;
  common.items.assign(items.begin(), items.end());
  common.handed_on.clear();
}

void hand_on_common(bool for_next_program) {
  CommonBlock& common = state().common;
  for (const CommonItem& item : std::exchange(common.items, {})) {
    if (for_next_program) common.handed_on.emplace_back(item);
  }
}

bool receive_common(const CommonItem& item) {
  auto& handed_on = state().common.handed_on;
  if (handed_on.empty()) return true;
  const bool fits = handed_on.front().give_to(item);
  handed_on.pop_front();
  return fits;
}

}  // namespace qb::detail

void qb::COMMON(std::initializer_list<detail::CommonItem> items) { detail::declare_common(items); }
