// BASIC's values in streams, hash tables and <cmath>. Those headers are the program's to include.
//
// <cmath> and <string> would take names that BASIC programs use, such as `y1` and the macro ETIME.
#pragma once

#include <iosfwd>
#include <retrace/basic/print.hpp>
#include <string_view>

#define RETRACE_NEEDS_STD RETRACE_SLIP("this needs #include <retrace/std.hpp>")

namespace qb {
namespace detail {

template <class T>
concept BasicText = std::is_class_v<T> && !StandardText<T> && Textual<T>;
template <class T>
concept BasicValue = BasicNumber<T> || BasicText<T>;

/// The C++ value that shows the same digits or characters. `Utf8` is std::string.
template <class Utf8, class T>
auto plain(const T& value) {
  if constexpr (BasicText<T>) {
    return to_standard<Utf8>(value);
  } else if constexpr (Operand<T>::is_whole) {
    return result_of(value).value;
  } else {
    const RealResult real = result_of(value);
    return real.is_double ? stored_as<double>(real) : double{stored_as<float>(real)};
  }
}

RETRACE_SLIP("PRINT ends its line by itself, unless its last item is SEMI")
PrintStatement& operator<<(const PrintStatement&, std::ostream& (&endl)(std::ostream&));

}  // namespace detail

template <class Stream, detail::BasicValue T>
auto operator<<(Stream& out, const T& value) -> decltype(out.put(' ')) {
  return out << detail::plain<decltype(out.getloc().name())>(value);
}

/// A failed read leaves the variable as it was.
template <class Stream, class Stored>
auto operator>>(Stream& in, Scalar<Stored>& variable) -> decltype(in.ignore()) {
  if (Stored value{}; in >> value) variable.set(value);
  return in;
}
template <class Stream>
auto operator>>(Stream& in, String& variable) -> decltype(in.ignore()) {
  if (decltype(in.getloc().name()) word; in >> word) variable.set(word);
  return in;
}

/// fmt finds this function by its name.
template <detail::BasicValue T>
auto format_as(const T& value) {
  if constexpr (std::is_same_v<T, String>) {
    return value.c_str();
  } else if constexpr (detail::BasicNumber<T> && !detail::BasicReal<T>) {
    return static_cast<int>(value);
  } else {
    static_assert(!sizeof(T), "to format this, #include <retrace/std.hpp>");
  }
}

}  // namespace qb

namespace std {

template <class Stored>
struct hash<qb::Scalar<Stored>> {
  size_t operator()(const qb::Scalar<Stored>& number) const { return hash<Stored>()(number.value()); }
};
template <qb::detail::BasicText T>
struct hash<T> {
  size_t operator()(qb::Text text) const { return hash<string_view>()({text.data(), text.size()}); }
};

// A Scalar and a plain number convert to each other, so the standard library cannot choose their common type
// by itself.
template <class Stored, qb::detail::PlainNumber T>
struct common_type<qb::Scalar<Stored>, T> : common_type<Stored, T> {};
template <qb::detail::PlainNumber T, class Stored>
struct common_type<T, qb::Scalar<Stored>> : common_type<Stored, T> {};

template <qb::detail::BasicReal T>
RETRACE_NEEDS_STD const char* to_string(const T&);
template <class Stream, qb::detail::BasicText T>
RETRACE_NEEDS_STD Stream& getline(Stream&, T&, char = 0);

// A BASIC number fits the float and the double overload of these functions equally well, and a call with
// `std::` finds only what is declared in this namespace.
template <qb::detail::BasicNumber T>
auto abs(const T& x) {
  const auto value = static_cast<conditional_t<qb::detail::Operand<T>::is_whole, int, double>>(x);
  return value < 0 ? -value : value;
}
template <qb::detail::BasicNumber T>
long lround(const T& x) {
  return __builtin_lround(static_cast<double>(x));
}
template <qb::detail::BasicNumber T>
bool isfinite(const T& x) {
  return __builtin_isfinite(static_cast<double>(x));
}

#define RETRACE_IN_DOUBLES(name)                     \
  template <qb::detail::BasicNumber T>               \
  double name(const T& x) {                          \
    return __builtin_##name(static_cast<double>(x)); \
  }
#define RETRACE_IN_TWO_DOUBLES(name)                                         \
  template <class A, qb::detail::Mixed<A> B>                                 \
  double name(const A& x, const B& y) {                                      \
    return __builtin_##name(static_cast<double>(x), static_cast<double>(y)); \
  }
// clang-format off
RETRACE_IN_DOUBLES(sin) RETRACE_IN_DOUBLES(cos) RETRACE_IN_DOUBLES(tan) RETRACE_IN_DOUBLES(asin)
RETRACE_IN_DOUBLES(acos) RETRACE_IN_DOUBLES(atan) RETRACE_IN_DOUBLES(sinh) RETRACE_IN_DOUBLES(cosh)
RETRACE_IN_DOUBLES(tanh) RETRACE_IN_DOUBLES(exp) RETRACE_IN_DOUBLES(log) RETRACE_IN_DOUBLES(log2)
RETRACE_IN_DOUBLES(log10) RETRACE_IN_DOUBLES(sqrt) RETRACE_IN_DOUBLES(cbrt) RETRACE_IN_DOUBLES(fabs)
RETRACE_IN_DOUBLES(floor) RETRACE_IN_DOUBLES(ceil) RETRACE_IN_DOUBLES(round) RETRACE_IN_DOUBLES(trunc)
RETRACE_IN_TWO_DOUBLES(pow) RETRACE_IN_TWO_DOUBLES(atan2) RETRACE_IN_TWO_DOUBLES(hypot)
RETRACE_IN_TWO_DOUBLES(fmod) RETRACE_IN_TWO_DOUBLES(fmin) RETRACE_IN_TWO_DOUBLES(fmax)

}  // namespace std
