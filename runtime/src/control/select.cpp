#include <retrace/basic/select.hpp>
#include <string_view>

#include "control/costs.hpp"

namespace qb::detail {
namespace {

template <class T>
Order order_of(const T& a, const T& b) {
  return a < b ? below : a == b ? same : above;
}

}  // namespace

Order order(Number selector, Number value) {
  if (!selector.is_whole()) {
    retrace::charge(control_cost::case_real + (value.is_whole() ? value_cost::whole_to_real : 0));
    return order_of(selector.wide(), value.wide());
  }
  retrace::charge(control_cost::case_whole);
  return order_of<std::int32_t>(selector.to_long(),
                                selector.type() == Type::Long ? value.to_long() : value.to_integer());
}

Order order(Text selector, Text value) {
  retrace::charge(control_cost::case_string);
  return order_of(std::string_view(selector.data(), selector.size()),
                  std::string_view(value.data(), value.size()));
}

void case_tested() { retrace::statement(control_cost::jump); }

}  // namespace qb::detail
