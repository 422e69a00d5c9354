// BASIC's four number types, their literals, and Number, which carries any of them into a statement.
#pragma once

#include <retrace/basic/results.hpp>
#include <retrace/basic/wide_literal.hpp>

namespace qb {

enum class Type : std::uint8_t { Integer, Long, Single, Double, String, FixedString, Record };

template <class Stored>
class Scalar;
class Number;
class Text;

using Integer = Scalar<std::int16_t>;  // x%   a literal: 5, or 5_i
using Long = Scalar<std::int32_t>;     // x&   40000, or 5_l
using Single = Scalar<float>;          // x!   .5_s, or .5f
using Double = Scalar<double>;         // x#   .5, or 5_d

namespace detail {

template <class Variable>
class Unpaid;

/// What is known of an operand from its type: whether it is whole, and what it costs to fetch.
template <bool whole, int cycles>
struct OperandKind {
  static constexpr bool is_whole = whole;
  static constexpr int load = cycles;
};

template <class T>
struct Operand {};
template <PlainWhole T>
struct Operand<T> : OperandKind<true, value_cost::load_whole> {};
template <PlainEnum T>
struct Operand<T> : Operand<int> {};
template <>
struct Operand<float> : OperandKind<false, value_cost::load_single> {};
template <>
struct Operand<double> : OperandKind<false, value_cost::load_double> {};
template <WideOrLongDouble T>
struct Operand<T> : OperandKind<false, 0> {};
template <>
struct Operand<WholeResult> : OperandKind<true, 0> {};
template <>
struct Operand<RealResult> : OperandKind<false, 0> {};
template <>
struct Operand<Number> : OperandKind<false, 0> {};
template <class Stored>
struct Operand<Scalar<Stored>> : Operand<Stored> {};

template <class Stored>
RETRACE_INLINE constexpr auto result_of(const Scalar<Stored>& variable) {
  if constexpr (std::is_integral_v<Stored>) {
    return WholeResult{variable.value(), std::is_same_v<Stored, std::int32_t>};
  } else {
    return result_of(variable.value());
  }
}

inline RealResult result_of(const Number& number);

/// The cost of fetching a T where a whole number is wanted, or a real one.
template <class T, bool as_whole>
inline constexpr int fetch_cost = Operand<T>::load + (Operand<T>::is_whole == as_whole ? 0
                                                      : as_whole ? value_cost::real_to_whole
                                                                 : value_cost::whole_to_real);

/// What a variable or a statement accepts: a Numeric, an enumerator or a Wide. The last two keep their own
/// operators in expressions.
template <class T>
concept NumberSource = requires {
  Operand<T>::load;
};

}  // namespace detail

/// A BASIC number, the result of an expression, or a plain C++ number.
template <class T>
concept Numeric = detail::NumberSource<T> && !__is_enum(T) && !(__is_class(T) && __is_same(T, Wide));

namespace detail {

template <class T>
concept PlainNumber = !__is_class(T) && Numeric<T>;
template <class T>
concept BasicNumber = __is_class(T) && Numeric<T>;
template <class T>
concept BasicReal = BasicNumber<T> && !Operand<T>::is_whole;
template <class A, class B>
concept Mixed = Numeric<A> && Numeric<B> &&(__is_class(A) || __is_class(B));

}  // namespace detail

#define RETRACE_UNCALLED RETRACE_SLIP("a function needs its parentheses: write RND(), TIMER(), INKEY()")

// Unaligned, so that a plain struct of these has the layout of a BASIC record.
#pragma pack(push, 1)

/// A variable. It starts at 0, rounds what it is given, and raises Overflow if that does not fit.
template <class Stored>
class Scalar
    : public std::conditional_t<std::is_integral_v<Stored>, conversions::Whole<Scalar<Stored>, Stored>,
                                conversions::Real<Scalar<Stored>>> {
  static constexpr bool whole = std::is_integral_v<Stored>;
  static constexpr bool small = sizeof(Stored) == (whole ? 2 : 4);
  static constexpr int store_cost = whole   ? detail::value_cost::store_whole
                                    : small ? detail::value_cost::store_single
                                            : detail::value_cost::store_double;

 public:
  static constexpr Type type =
      whole ? (small ? Type::Integer : Type::Long) : (small ? Type::Single : Type::Double);

  constexpr Scalar() = default;
  constexpr Scalar(const Scalar&) = default;
  template <detail::NumberSource T>
  RETRACE_INLINE constexpr Scalar(const T& source)
      : value_(detail::stored_as<Stored>(detail::result_of(source))) {}

  // An assignment is a statement, and takes time. Making a variable takes none.
  RETRACE_INLINE Scalar& operator=(
      const Scalar& source) {  // NOLINT(bugprone-unhandled-self-assignment): harmless
    retrace::statement(take(source));
    return *this;
  }
  template <detail::NumberSource T>
  RETRACE_INLINE Scalar& operator=(const T& source) {
    retrace::statement(take(source));
    return *this;
  }
  template <class = void>
  RETRACE_SLIP("a string is no number: write n = VAL(text), or n = ASC(text)")
  void operator=(const Text&);
  template <class Result>
  RETRACE_UNCALLED void operator=(Result (&)());

  /// Testing a number, as IF, WHILE and UNTIL do, counts as a statement too.
  explicit operator bool() const {
    const bool truth = value_ != 0;
    retrace::statement(detail::Operand<Stored>::load +
                       (whole ? detail::value_cost::test_whole : detail::value_cost::test_real));
    return truth;
  }

  /// For plain C++, at no cost in time.
  constexpr Stored value() const { return value_; }
  constexpr void set(Stored value) { value_ = value; }

 private:
  friend class detail::Unpaid<Scalar>;
  friend conversions::Real<Scalar>;

  template <class Plain>
  constexpr Plain converted() const {
    return detail::stored_as<Plain>(detail::result_of(value_));
  }

  /// Stores the value, and returns the cycles that this costs.
  template <class T>
  RETRACE_INLINE int take(const T& source) {
    if constexpr (std::is_same_v<T, Scalar>) {
      value_ = source.value_;
    } else {
      store(detail::result_of(source));
    }
    return detail::fetch_cost<T, whole> + store_cost;
  }

  RETRACE_INLINE void store(WholeResult result) { value_ = detail::stored_as<Stored>(result); }

  RETRACE_INLINE void store(const RealResult& result) {
    if constexpr (whole) {
      value_ = detail::stored_as<Stored>(result);
    } else {
      const bool is_decided = small && __builtin_expect(result.estimate.decides_single(), true);
      value_ = is_decided ? static_cast<Stored>(result.estimate.value) : rounded(result.value);
    }
  }

  /// An Overflow leaves a real variable at 1.#INF, whatever the sign.
  RETRACE_INLINE Stored rounded(Wide value) {
    const auto nearest = static_cast<Stored>(value);
    if (!detail::overflows(nearest, value)) return nearest;
    if (nearest * nearest > 0) value_ = nearest * nearest;
    detail::raise(error::overflow);
  }

  Stored value_ = 0;
};

#pragma pack(pop)

constexpr Integer operator""_i(unsigned long long literal) { return literal; }
constexpr Long operator""_l(unsigned long long literal) { return literal; }
constexpr Single operator""_s(unsigned long long literal) { return static_cast<Wide>(literal); }
constexpr Double operator""_d(unsigned long long literal) { return static_cast<Wide>(literal); }

// As in BASIC, a real literal is rounded to a Wide first and then to its type.
template <char... characters>
constexpr Single operator""_s() {
  constexpr Single value = detail::wide_literal<characters...>();
  return value;
}
template <char... characters>
constexpr Double operator""_d() {
  constexpr Double value = detail::wide_literal<characters...>();
  return value;
}

/// A numeric argument: any number, unrounded, with its BASIC type. It fits two registers; pass it by value.
class Number {
 public:
  constexpr Number() = default;
  template <detail::NumberSource T>
  RETRACE_INLINE constexpr Number(const T& source) {
    hold(detail::result_of(source));
    if constexpr (!detail::Operand<T>::is_whole) retrace::charge(detail::Operand<T>::load);
  }

  constexpr Type type() const { return static_cast<Type>(type_); }
  constexpr bool is_whole() const { return type() == Type::Integer || type() == Type::Long; }

  /// Rounded, a half to even; Overflow if that does not fit. Rounding a real number is charged.
  std::int16_t to_integer() const { return detail::narrow_to_integer(to_long()); }
  std::int32_t to_long() const { return is_whole() ? whole() : rounded(); }
  float to_single() const { return detail::round_to_real<float>(wide()); }
  double to_double() const { return detail::round_to_real<double>(wide()); }

  Wide wide() const {
    if (is_whole()) return whole();
    Wide value = 0;
    char* bytes = reinterpret_cast<char*>(&value);
    std::memcpy(bytes, &low_, sizeof low_);
    std::memcpy(bytes + sizeof low_, &high_, sizeof high_);
    return value;
  }

 private:
  friend class Optional;

  constexpr std::int32_t whole() const { return static_cast<std::int32_t>(low_); }
  std::int32_t rounded() const {
    retrace::charge(detail::value_cost::real_to_whole);
    return detail::round_to_long(wide());
  }

  constexpr void hold(WholeResult result) {
    low_ = static_cast<std::uint32_t>(result.value);
    type_ = static_cast<std::uint32_t>(result.is_long ? Type::Long : Type::Integer);
  }
  RETRACE_INLINE void hold(RealResult result) {
    const char* bytes = reinterpret_cast<const char*>(&result.value);
    std::memcpy(&low_, bytes, sizeof low_);
    std::memcpy(&high_, bytes + sizeof low_, sizeof high_);
    type_ = static_cast<std::uint32_t>(result.is_double ? Type::Double : Type::Single);
  }

  std::uint64_t low_ = 0;  // a whole number, or the first eight bytes of a Wide
  std::uint16_t high_ = 0;
  std::uint16_t omitted_ = 0;
  std::uint32_t type_ = 0;
};

inline RealResult detail::result_of(const Number& number) {
  return {number.wide(), number.type() == Type::Long || number.type() == Type::Double};
}

/// An argument that is left out: SCREEN 7, , 4 is SCREEN(7, _, 4).
struct Omitted {};
inline constexpr Omitted _;

/// A Number, or `_`.
class Optional {
 public:
  constexpr Optional(Omitted = _) { number_.omitted_ = 1; }
  template <detail::NumberSource T>
  RETRACE_INLINE constexpr Optional(const T& source) : number_(source) {}

  constexpr bool has_value() const { return number_.omitted_ == 0; }
  constexpr explicit operator bool() const { return has_value(); }
  constexpr const Number& operator*() const { return number_; }
  constexpr const Number* operator->() const { return &number_; }

  int integer_or(int fallback) const { return has_value() ? number_.to_integer() : fallback; }
  std::int32_t long_or(std::int32_t fallback) const { return has_value() ? number_.to_long() : fallback; }

 private:
  Number number_;
};

}  // namespace qb
