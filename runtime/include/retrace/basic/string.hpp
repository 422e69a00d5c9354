// BASIC's strings: bytes in code page 437. C++'s literals and strings are UTF-8, and are converted.
#pragma once

#include <retrace/basic/numbers.hpp>

namespace qb {

class String;
template <int length>
class FixedString;

namespace detail {

/// This is a concept so that it rejects the literal 0, which a `const char*` parameter would accept.
template <class T>
concept CString = std::is_same_v<T, const char*> || std::is_same_v<T, char*>;

/// This is a concept so that no number converts to a character.
template <class T>
concept Character = std::is_same_v<T, char>;

/// A std::string or std::string_view. They are recognised by their members, to keep <string>'s macros out of
/// programs.
template <class T>
concept StandardText = std::is_same_v<typename T::traits_type::char_type, char> && requires(const T& text) {
  text.substr(0, text.size());
};
template <class T>
concept StandardString = StandardText<T> && requires {
  typename T::allocator_type;
};

/// For FIELD: makes the string a view of these bytes until it is next assigned. The bytes must last that
/// long.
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
  /// If the text has to be converted, the result lives in `room` until the end of the C++ statement.
  template <detail::StandardText T, class Room = String>
  Text(const T& utf8, std::type_identity_t<Room>&& room = {})
      : Text(from_utf8({utf8.data(), utf8.size()}, room)) {}
  template <detail::Character T>
  Text(T byte) : Text(from_byte(byte)) {}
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
  static Text from_utf8(Text utf8, String& room);
  static Text from_byte(char byte);

  const char* data_ = "";
  std::size_t size_ = 0;
};

namespace detail {

/// Writes at most three bytes for each character, and returns the number of bytes.
std::size_t write_utf8(Text text, char* utf8);

template <class Utf8>
Utf8 to_standard(Text text) {
  Utf8 utf8(3 * text.size(), '\0');
  utf8.resize(write_utf8(text, utf8.data()));
  return utf8;
}

}  // namespace detail

/// A String, a FixedString, a Text, a literal, a `char` or a standard string.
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
  template <detail::StandardText T>
  String(const T& utf8) : String(Text(utf8)) {}
  template <detail::Character T>
  String(T byte) : String(Text(byte)) {}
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
  template <Numeric T>
  RETRACE_SLIP("a number is no string: write text = STR(n), or text = CHR(n)")
  void operator=(const T&);
  RETRACE_SLIP("a number is no string: write text += STR(n)") void operator+=(Number);
  RETRACE_UNCALLED void operator=(String (&)());

  /// As UTF-8. A std::string_view, like c_str(), is good until the String changes.
  template <detail::StandardText T>
  operator T() const {
    if constexpr (detail::StandardString<T>) {
      return detail::to_standard<T>(*this);
    } else {
      const Text text = utf8();
      return {text.data(), text.size()};
    }
  }
  const char* c_str() const { return utf8().data(); }

  /// For plain C++, at no cost in time.
  void set(Text text);
  void swap(String& other) noexcept;
  char* data() { return place_ == Place::local ? local_ : outside_; }
  const char* data() const { return place_ == Place::local ? local_ : outside_; }
  std::size_t size() const { return size_; }
  std::size_t length() const { return size_; }
  bool empty() const { return size_ == 0; }
  char* begin() { return data(); }
  char* end() { return data() + size_; }
  const char* begin() const { return data(); }
  const char* end() const { return data() + size_; }
  /// Counts from 0, as C++ does. Raises "Subscript out of range".
  char& operator[](std::size_t index) { return data()[checked(index)]; }
  char operator[](std::size_t index) const { return data()[checked(index)]; }

 private:
  friend void detail::borrow(String& string, char* bytes, int size);
  enum class Place : std::uint8_t { local, heap, borrowed };

  static String from_utf8(const char* utf8);
  Text utf8() const;
  std::size_t checked(std::size_t index) const;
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
  mutable bool has_utf8_ = false;  // the library keeps a UTF-8 copy until this String is destroyed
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

  template <detail::StandardString T>
  operator T() const {
    return detail::to_standard<T>(*this);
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
