// SELECT CASE is a chain of ifs:
//
//   CASE 1, 3 TO 4, IS > 9      if (CASE(n, 1, TO(3, 4), IS > 9)) { ... } else if ...
#pragma once

#include <retrace/basic/operators.hpp>
#include <retrace/basic/string.hpp>

namespace qb {
namespace detail {

/// Bits for the outcomes of a comparison that make a case hold.
enum Order { below = 1, same = 2, above = 4 };

template <class T>
struct Relation {
  int outcomes;
  const T& value;
};

template <class From, class To>
struct Range {
  const From& from;
  const To& to;
};

struct Is {
  // clang-format off
  template <class T> Relation<T> operator==(const T& value) const { return {same, value}; }
  template <class T> Relation<T> operator!=(const T& value) const { return {below | above, value}; }
  template <class T> Relation<T> operator<(const T& value) const { return {below, value}; }
  template <class T> Relation<T> operator>(const T& value) const { return {above, value}; }
  template <class T> Relation<T> operator<=(const T& value) const { return {below | same, value}; }
  template <class T> Relation<T> operator>=(const T& value) const { return {above | same, value}; }
  // clang-format on
};

/// A whole selector rounds the value to its own type first.
Order order(Number selector, Number value);
Order order(Text selector, Text value);
void case_tested();

template <class Value, class T>
bool holds(const Value& selector, const T& value) {
  return order(selector, value) == same;
}
template <class Value, class T>
bool holds(const Value& selector, const Relation<T>& test) {
  return (order(selector, test.value) & test.outcomes) != 0;
}
template <class Value, class From, class To>
bool holds(const Value& selector, const Range<From, To>& test) {
  const Order lower = order(selector, test.from), upper = order(selector, test.to);
  return lower != below && upper != above;
}

}  // namespace detail

/// The number of a SELECT CASE that a jump enters, where no declaration may stand. It is not rounded.
class Selector {
 public:
  Selector() = default;
  Selector(Number value, int load) : value_(value), load_(value.is_whole() ? 0 : load) {}

  template <Numeric T>
  void set(const T& value) {
    *this = {detail::result_of(value), detail::Operand<T>::load};
  }
  operator Number() const {
    retrace::charge(load_);
    return value_;
  }

 private:
  Number value_;
  int load_ = 0;
};

inline constexpr detail::Is IS;  // IS > value

template <class From, class To>
detail::Range<From, To> TO(const From& from, const To& to) {  // from TO to
  return {from, to};
}

template <class Value, class... Tests>
bool CASE(const Value& selector, const Tests&... tests) {  // CASE test, test...
  const bool found = (detail::holds(selector, tests) || ...);
  detail::case_tested();
  return found;
}

}  // namespace qb
