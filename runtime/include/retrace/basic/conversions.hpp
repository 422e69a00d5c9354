// How a BASIC number turns into a C++ one. That takes no time, and rounds and overflows as an assignment
// does.
#pragma once

#include <cstdint>
#include <retrace/basic/wide.hpp>
#include <retrace/emu/meter.hpp>
#include <type_traits>

/// Marks a form that people try by mistake. Using it is an error with this text, and no list of candidates.
#define RETRACE_SLIP(advice) __attribute__((unavailable(advice)))

// These are not in `detail`, because argument-dependent lookup would then find all its functions in every
// call with a number.
namespace qb::conversions {

template <class Self, class Stored>
struct Whole {
  constexpr operator Stored() const { return static_cast<const Self&>(*this).value(); }
};

/// A `switch` and a subscript need exactly one conversion to an integer type, and it must not be a template.
/// The other conversions are templates, so every integer type is reached through `int`.
template <class Self>
struct Real {
  constexpr operator std::int32_t() const volatile { return as<std::int32_t>(); }
  template <class = void>
  constexpr operator float() const volatile {
    return as<float>();
  }
  template <class = void>
  constexpr operator double() const volatile {
    return as<double>();
  }
  template <class = void>
  constexpr operator long double() const volatile {
    return as<long double>();
  }

  /// The conversion that leads to `bool`; through `int`, .3 would round to false. Overload resolution prefers
  /// this conversion, because the others are declared volatile.
  using Truth = Wide (Real::*)() const volatile;
  constexpr operator Truth() const { return as<Wide>() != 0 ? &Real::as<Wide> : nullptr; }

 private:
  template <class Plain>
  constexpr Plain as() const volatile {
    return static_cast<const Self&>(const_cast<const Real&>(*this)).template converted<Plain>();
  }
};

}  // namespace qb::conversions
