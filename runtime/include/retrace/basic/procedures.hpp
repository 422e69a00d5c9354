// SUB and FUNCTION are C++ functions whose parameters are references.
//
//   SUB Bump (n%)   void Bump(Integer& n) { PROCEDURE; ... }
//   Bump i%         Bump(i);
//   Bump (i%)       Bump(BYVAL<Integer>(i));
//   Bump a%(2)      Bump(a(2));  or, if Bump also changes the array itself,  Bump(BYREF(a(2), a));
#pragma once

#include <retrace/basic/array.hpp>

/// The first line of a procedure: takes the time of the call, and raises "Out of stack space".
#define PROCEDURE const ::qb::detail::Frame qb_frame(::qb::detail::Frame::procedure)

namespace qb {
namespace detail {

/// One level of BASIC's stack.
class Frame {
 public:
  enum Kind { module, procedure, gosub, handler };

  explicit Frame(Kind what);
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame();

  const Kind kind;
  const Frame* const outer;

 private:
  std::int32_t line_;
};

template <class T>
class Copy {
 public:
  template <class Source>
  explicit Copy(const Source& source) : value_(source) {}
  operator T&() { return value_; }

 private:
  T value_;
};

/// Whether the array still has these bytes; REDIM and ERASE can take them away.
bool still_holds(const AnyArray* array, const void* place, std::size_t size);

template <class T>
class CopyBack {
  static constexpr bool is_text = type_of<T> == Type::String || type_of<T> == Type::FixedString;
  using Value = std::conditional_t<is_text, String, T>;

 public:
  CopyBack(T& place, const AnyArray* array) : place_(&place), array_(array), value_(place) {}
  CopyBack(const CopyBack&) = delete;
  CopyBack& operator=(const CopyBack&) = delete;
  ~CopyBack() {
    if (!still_holds(array_, place_, sizeof(T))) return;
    if constexpr (type_of<T> == Type::String) {
      place_->swap(value_);
    } else if constexpr (is_text) {
      set_left(place_->data(), sizeof(T), value_);
    } else {
      std::memcpy(static_cast<void*>(place_), &value_, sizeof(T));
    }
  }

  operator Value&() { return value_; }

 private:
  T* place_;
  const AnyArray* array_;
  Value value_;
};

}  // namespace detail

/// An expression, or a variable in parentheses, for a parameter that the procedure changes.
template <class T, class Source>
detail::Copy<T> BYVAL(const Source& value) {
  return detail::Copy<T>(value);
}

/// A fixed string or an array element, as QBasic passes it: a copy, written back when the statement ends.
template <Storable T>
detail::CopyBack<T> BYREF(T& variable) {
  return {variable, nullptr};
}
/// The same, from an array that the procedure might REDIM or ERASE.
template <Storable T>
detail::CopyBack<T> BYREF(T& element, const detail::AnyArray& array) {
  return {element, &array};
}

}  // namespace qb
