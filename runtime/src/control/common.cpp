#include "control/common.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "core/runtime.hpp"

namespace qb::detail {
namespace {

/// The value of one item, between two programs. Strings and arrays stay where they lie.
class Heirloom : AnyArray {
 public:
  explicit Heirloom(const CommonItem& item)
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

  bool give_to(const CommonItem& item) {
    if (is_array_ != (item.array != nullptr) || element().type != item.variable.type()) return false;
    if (is_array_) return is_declared_like(*item.array) && (exchange(*item.array), true);
    if (String* string = item.variable.string()) return text_.swap(*string), true;
    if (bytes_.size() != item.variable.bytes().size) return false;
    std::ranges::copy(bytes_, item.variable.bytes().data);
    return true;
  }

 private:
  bool is_array_;
  String text_;
  std::vector<std::uint8_t> bytes_;
};

struct Common {
  std::vector<CommonItem> items;
  std::deque<Heirloom> aside;
};

}  // namespace

std::span<const CommonItem> common_items() { return state<Common>().items; }

void declare_common(std::span<const CommonItem> items) {
  Common& common = state<Common>();
  common.items.assign(items.begin(), items.end());
  common.aside.clear();
}

void put_common_aside(bool for_next_program) {
  Common& common = state<Common>();
  for (const CommonItem& item : std::exchange(common.items, {})) {
    if (for_next_program) common.aside.emplace_back(item);
  }
}

bool inherit(const CommonItem& item) {
  auto& aside = state<Common>().aside;
  if (aside.empty()) return true;
  const bool fits = aside.front().give_to(item);
  aside.pop_front();
  return fits;
}

}  // namespace qb::detail

void qb::COMMON(std::initializer_list<detail::CommonItem> items) { detail::declare_common(items); }
