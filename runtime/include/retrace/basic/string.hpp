// BASIC's strings: bytes in code page 437. A C++ literal is taken as UTF-8 and converted.
#pragma once

#include <cstddef>
#include <retrace/basic/numbers.hpp>

namespace qb {

class String;
template <int length>
class FixedString;

namespace detail {

/// As a concept it keeps out the literal 0, which a `const char*` parameter would take.
template <class T>
concept CString = std::is_same_v<T, const char*> || std::is_same_v<T, char*>;

/// For FIELD: the string is these bytes until it is next assigned. They must last that long.
void borrow(String& string, char* bytes, int size);

}  // namespace detail

/// A string argument: a view of bytes that it does not own.
class Text {
 public:
  constexpr Text() = default;
  /// Bytes that are in code page 437 already.
  constexpr Text(const char* bytes, std::size_t size) : data_(bytes), size_(size) {}
  /// UTF-8. Bytes that are not valid UTF-8, as in "\xDB", stand for themselves.
  template <detail::CString T>
  Text(T literal) : Text(from_literal(literal)) {}
  inline Text(const String& string);
  template <int length>
  constexpr Text(const FixedString<length>& fixed) : Text(fixed.data(), length) {}

  constexpr const char* data() const { return data_; }
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const char* begin() const { return data_; }
  constexpr const char* end() const { return data_ + size_; }
  constexpr unsigned char operator[](std::size_t index) const {
    return static_cast<unsigned char>(data_[index]);
  }

 private:
  static Text from_literal(const char* utf8);

  const char* data_ = "";
  std::size_t size_ = 0;
};

/// A String, a FixedString, a Text or a literal.
template <class T>
concept Textual = std::is_convertible_v<const T&, Text>;

/// x$. Holds up to 32,767 bytes, and all variables share QBasic's string space.
class String {
 public:
  static constexpr std::size_t max_size = 32767;

  constexpr String() = default;
  String(Text text);
  template <detail::CString T>
  String(T utf8) : String(from_utf8(utf8)) {}
  template <int length>
  String(const FixedString<length>& fixed) : String(Text(fixed)) {}
  String(const String& other);
  String(String&& other) noexcept;
  ~String();

  /// `count` times the same byte.
  static String filled(std::size_t count, char byte);

  // An assignment is a statement, and takes time. Making a variable takes none.
  String& operator=(const String& source);
  String& operator=(String&& source);  // NOLINT(performance-noexcept-move-constructor): traps may fire
  template <Textual T>
  String& operator=(const T& source) {
    assign(source);
    return *this;
  }
  String& operator+=(Text more);

  /// For plain C++, at no cost in time.
  void set(Text text);
  void swap(String& other) noexcept;
  char* data() { return place_ == Place::local ? local_ : outside_; }
  const char* data() const { return place_ == Place::local ? local_ : outside_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  friend void detail::borrow(String& string, char* bytes, int size);
  enum class Place : std::uint8_t { local, heap, borrowed };

  static String from_utf8(const char* utf8);
  void assign(Text text);
  void allocate(std::size_t size);
  void store(String& value);
  void take(String& other) noexcept;
  void release() noexcept;

  union {
    char local_[16] = {};
    char* outside_;
  };
  std::uint32_t space_ = 0;  // the string space that it counts against; none until it is assigned
  std::uint16_t size_ = 0;
  Place place_ = Place::local;
};

inline Text::Text(const String& string) : Text(string.data(), string.size()) {}

namespace detail {

/// Copies the text to the left of the bytes, cut or padded with spaces.
void set_left(char* bytes, std::size_t size, Text text);
void assign_fixed(char* bytes, std::size_t size, Text text);

}  // namespace detail

/// STRING * length. Starts as NULs; an assignment cuts, or pads with spaces.
template <int length>
class FixedString {
  static_assert(length >= 1 && length <= 32767, "a fixed string has 1 to 32,767 bytes");

 public:
  constexpr FixedString() = default;
  template <Textual T>
  FixedString(const T& source) {
    detail::set_left(bytes_, length, source);
  }
  constexpr FixedString(const FixedString&) = default;

  FixedString& operator=(const FixedString& source) {  // NOLINT(bugprone-unhandled-self-assignment): harmless
    detail::assign_fixed(bytes_, length, source);
    return *this;
  }
  template <Textual T>
  FixedString& operator=(const T& source) {
    detail::assign_fixed(bytes_, length, source);
    return *this;
  }

  constexpr char* data() { return bytes_; }
  constexpr const char* data() const { return bytes_; }
  constexpr std::size_t size() const { return length; }

 private:
  char bytes_[length] = {};
};

// Two literals are plain C++ to the compiler: write String("a") + "b".
String operator+(Text a, Text b);
Integer operator==(Text a, Text b);
Integer operator!=(Text a, Text b);
Integer operator<(Text a, Text b);
Integer operator>(Text a, Text b);
Integer operator<=(Text a, Text b);
Integer operator>=(Text a, Text b);

}  // namespace qb
