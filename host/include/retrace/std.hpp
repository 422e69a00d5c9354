// <retrace/basic.hpp>, and what needs heavier headers: fmt, std::format, std::to_string and std::getline.
#pragma once

#include <charconv>
#include <cmath>
#include <retrace/basic.hpp>
#include <sstream>
#include <string>
#include <string_view>

#if __has_include(<fmt/format.h>)
#include <fmt/format.h>
#endif
#if __has_include(<format>)
#include <format>
#endif

namespace qb {
namespace detail {

/// As plain(), but a SINGLE's .1 is still 0.1 where a format gives all the digits.
template <class T>
auto for_format(const T& value) {
  if constexpr (std::is_same_v<T, Single>) {
    return value.value();
  } else {
    auto shown = plain<std::string>(value);
    if constexpr (std::is_same_v<decltype(shown), double>) {
      if (char digits[32]{}; !result_of(value).is_double && std::isfinite(shown)) {
        std::to_chars(digits, digits + sizeof digits - 1, static_cast<float>(shown));
        std::istringstream text(digits);
        text.imbue(std::locale::classic());
        text >> shown;
      }
    }
    return shown;
  }
}

template <template <class...> class Formatter, class T>
struct PlainFormatter : Formatter<decltype(for_format(std::declval<T>())), char> {
  template <class Context>
  auto format(const T& value, Context& context) const {
    return Formatter<decltype(for_format(value)), char>::format(for_format(value), context);
  }
};

}  // namespace detail

/// This hides the format_as of basic.hpp from fmt.
template <detail::BasicValue T>
requires true void format_as(const T&) = delete;

}  // namespace qb

// String needs its own specialisation, or it would also match the formatter for ranges of characters.
#ifdef FMT_VERSION
template <qb::detail::BasicValue T>
struct fmt::formatter<T, char> : qb::detail::PlainFormatter<fmt::formatter, T> {};
template <>
struct fmt::formatter<qb::String, char> : qb::detail::PlainFormatter<fmt::formatter, qb::String> {};
#endif

namespace std {

#ifdef __cpp_lib_format
template <qb::detail::BasicValue T>
struct formatter<T, char> : qb::detail::PlainFormatter<formatter, T> {};
template <>
struct formatter<qb::String, char> : qb::detail::PlainFormatter<formatter, qb::String> {};
#endif

template <qb::detail::BasicReal T>
requires true string to_string(const T& number) { return to_string(qb::detail::plain<string>(number)); }

template <class Stream>
istream& getline(Stream& in, qb::String& variable, char end = '\n') {
  if (string line; getline(in, line, end)) variable.set(line);
  return in;
}

}  // namespace std
