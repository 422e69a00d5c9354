// The COMMON variables of the running program, and the values that the one before has handed on.
#pragma once

#include <deque>
#include <retrace/basic/chain.hpp>
#include <vector>

namespace qb::detail {

/// The value of one COMMON variable, while CHAIN passes it on. The contents of strings and arrays are not
/// copied.
class CommonValue : AnyArray {
 public:
  explicit CommonValue(const CommonItem& item);
  /// False if it does not fit.
  bool give_to(const CommonItem& item);

 private:
  bool is_array_;
  String text_;
  std::vector<std::uint8_t> bytes_;
};

struct CommonBlock {
  std::vector<CommonItem> items;
  std::deque<CommonValue> handed_on;
};

}  // namespace qb::detail
