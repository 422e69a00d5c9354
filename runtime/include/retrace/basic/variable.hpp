// Records, and what works on a variable of any type.
#pragma once

#include <retrace/basic/string.hpp>

namespace qb {

/// TYPE ... END TYPE is a plain struct of numbers, fixed strings and other records. It has QBasic's layout.
template <class T>
concept Record = std::is_class_v<T> && std::is_aggregate_v<T> && alignof(T) == 1 && !std::is_empty_v<T>;

/// Memory in QBasic's layout.
struct Bytes {
  std::uint8_t* data = nullptr;
  std::size_t size = 0;
};

namespace detail {

template <class T>
inline constexpr Type type_of = Type::Record;
template <class Stored>
inline constexpr Type type_of<Scalar<Stored>> = Scalar<Stored>::type;
template <>
inline constexpr Type type_of<String> = Type::String;
template <int length>
inline constexpr Type type_of<FixedString<length>> = Type::FixedString;

void swap_bytes(void* a, void* b, std::size_t size);

}  // namespace detail

/// The type of a variable, a field or an array element.
template <class T>
concept Storable = !std::is_const_v<T> && (detail::type_of<T> != Type::Record || Record<T>);

/// A variable as an argument, for statements that write to it or need its bytes. Nothing here takes time.
class VariableRef {
 public:
  template <Storable T>
  VariableRef(T& variable) : address_(&variable), size_(sizeof(T)), type_(detail::type_of<T>) {}
  /// For a variable whose type is known only at run time. `size` is its size in C++.
  VariableRef(void* address, int size, Type type) : address_(address), size_(size), type_(type) {}

  Type type() const { return type_; }
  bool is_number() const {
    return type_ == Type::Integer || type_ == Type::Long || type_ == Type::Single || type_ == Type::Double;
  }
  bool is_text() const { return type_ == Type::String || type_ == Type::FixedString; }
  void* address() const { return address_; }

  /// What a file or PEEK would see. For a String, its present characters.
  Bytes bytes() const;
  /// The String, or null for any other type.
  String* string() const { return type_ == Type::String ? static_cast<String*>(address_) : nullptr; }

  // These raise "Type mismatch" on the wrong kind of variable.
  Number number() const;
  Text text() const;
  void assign(Number value) const;
  void assign(Text value) const;

 private:
  void* address_;
  std::uint32_t size_;
  Type type_;
};

/// SWAP a, b
template <Storable T>
void SWAP(T& a, T& b) {
  detail::swap_bytes(&a, &b, sizeof(T));
}
void SWAP(String& a, String& b);
template <Textual A, Textual B>
requires(!std::is_same_v<A, B>) void SWAP(A& a, B& b) {
  const String first = a;
  a = b;
  b = first;
}

/// LEN(variable): the size in bytes of a number or a record. Unlike the length of a string, it is a LONG.
template <class T>
requires(!Textual<T> && Storable<T>) Long LEN(const T&) { return static_cast<std::int32_t>(sizeof(T)); }

}  // namespace qb
