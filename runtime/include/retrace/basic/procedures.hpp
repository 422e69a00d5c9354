// SUB and FUNCTION are C++ functions whose parameters are references.
//
//   SUB Bump (n%)   void Bump(Integer& n) { PROCEDURE; ... }
//   Bump i%         Bump(i);
//   Bump (i%)       Bump(BYVAL<Integer>(i));
//   Bump a%(2)      Bump(a(2));  or, if Bump also changes the array itself,  Bump(BYREF(a(2), a));
#pragma once

#include <retrace/basic/array.hpp>

/// The first line of a SUB: takes the time of the call, and raises "Out of stack space".
#define PROCEDURE const ::qb::detail::Frame qb_frame(::qb::detail::Frame::procedure)
/// The first line of a FUNCTION. It is like PROCEDURE, but the cycles of the calling statement so far are
/// kept for that statement to pay.
#define FUNCTION const ::qb::detail::Frame qb_frame(::qb::detail::Frame::function)

namespace qb {
namespace detail {

/// One level of BASIC's stack.
class Frame {
 public:
  enum Kind { module, procedure, function, gosub, handler };

  explicit Frame(Kind what);
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame();

  const Kind kind;
  const Frame* const outer;

 private:
  std::int32_t line_;
  int stack_bytes_;
  retrace::Place place_;
  std::int64_t pending_ = 0;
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

/// Where a variable is. For an element, this is its offset in the array, since REDIM moves the elements.
class VariableLocation {
 public:
  VariableLocation(void* variable, const AnyArray* array)
      : array_(array),
        variable_(variable),
        offset_(array != nullptr ? static_cast<std::uint8_t*>(variable) - array->storage().data : 0) {}

  /// Null if the array no longer reaches so far.
  void* find() const {
    if (array_ == nullptr) return variable_;
    return offset_ < array_->storage().size ? array_->storage().data + offset_ : nullptr;
  }
  void* require() const {
    if (find() == nullptr) raise(error::subscript_out_of_range);
    return find();
  }

 private:
  const AnyArray* array_;
  void* variable_;
  std::size_t offset_;
};

template <class T>
struct ElementReference {
  VariableLocation location;
  T& operator*() const { return *static_cast<T*>(location.require()); }
};

template <class T>
class CopyBack {
  static constexpr bool is_text = type_of<T> == Type::String || type_of<T> == Type::FixedString;
  using Value = std::conditional_t<is_text, String, T>;

 public:
  CopyBack(T& place, const AnyArray* array) : location_(&place, array), value_(place) {}
  CopyBack(const CopyBack&) = delete;
  CopyBack& operator=(const CopyBack&) = delete;
  ~CopyBack() {
    T* place = static_cast<T*>(location_.find());
    if (place == nullptr || is_unwinding()) return;
    if constexpr (type_of<T> == Type::String) {
      place->swap(value_);
    } else if constexpr (is_text) {
      set_left(place->data(), sizeof(T), value_);
    } else {
      std::memcpy(static_cast<void*>(place), &value_, sizeof(T));
    }
  }

  operator Value&() { return value_; }
  Value& operator*() { return value_; }

 private:
  VariableLocation location_;
  Value value_;
};

}  // namespace detail

/// Follows PROCEDURE where the local variables are large, and raises "Out of stack space" by their size too.
void STACK_SPACE(int bytes);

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

/// An element that is found now and used, as `*kept`, after a call that might REDIM or ERASE its array.
template <Storable T>
detail::ElementReference<T> KEEP_PLACE(T& element, const detail::AnyArray& array) {
  return {{&element, &array}};
}

}  // namespace qb
