#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <retrace/basic/string_functions.hpp>

#include "values/costs.hpp"
#include "values/number_text.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;

namespace {

// An INTEGER has 16 bits; anything else is rounded to 32.
String in_base(Number x, int base) {
  retrace::charge(value_cost::format_whole);
  const std::uint32_t bits = x.to_long() & (x.type() == Type::Integer ? UINT16_MAX : UINT32_MAX);
  char digits[12];
  char* end = std::to_chars(digits, std::end(digits), bits, base).ptr;
  std::transform(digits, end, digits, upper_case);
  return Text(digits, end - digits);
}

template <class T>
String pack(T value) {
  retrace::charge(std::is_integral_v<T> ? value_cost::string_make : value_cost::pack_real);
  if (value == 0) return String::filled(sizeof value, 0);  // QBasic has no minus zero
  return Text(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T>
T unpack(Text bytes) {
  retrace::charge(std::is_integral_v<T> ? value_cost::string_inspect : value_cost::unpack_real);
  require(bytes.size() >= sizeof(T));
  T value;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

// Unchecked, so that any bytes pass, as they do in QBasic.
template <class Stored>
Scalar<Stored> variable_with(Stored value) {
  Scalar<Stored> variable;
  variable.set(value);
  return variable;
}

// Microsoft Binary Format, from the top: an exponent byte, the sign, and the fraction of 0.1fff...
template <class Bits>
struct Mbf {
  static constexpr int fraction_bits = 8 * sizeof(Bits) - 9;
  static constexpr int bias = 128;
  static constexpr Bits sign = Bits{1} << fraction_bits;  // in the place of the leading 1

  static Bits encode(double value) {
    int exponent = 0;
    const double fraction = std::frexp(std::abs(value), &exponent);
    exponent += bias;
    if (exponent > 255) raise(error::overflow);
    if (value == 0 || exponent <= 0) return 0;
    const auto mantissa = static_cast<Bits>(std::ldexp(fraction, fraction_bits + 1));
    return static_cast<Bits>(exponent) << (fraction_bits + 1) | (value < 0 ? mantissa : mantissa - sign);
  }

  static double decode(Bits bits) {
    const auto exponent = static_cast<int>(bits >> (fraction_bits + 1));
    if (exponent == 0) return 0;
    const auto mantissa = static_cast<double>((bits & (sign - 1)) | sign);
    return std::ldexp((bits & sign) != 0 ? -mantissa : mantissa, exponent - bias - fraction_bits - 1);
  }
};

// The conversions of a SINGLE treat a denormal number as 0.
double normal_or_zero(double value) {
  return std::abs(value) < std::numeric_limits<float>::min() ? 0 : value;
}

}  // namespace

String STR(Number x) { return text_of(NumberText(x).view()); }
String HEX(Number x) { return in_base(x, 16); }
String OCT(Number x) { return in_base(x, 8); }

Double VAL(Text s) {
  std::string_view text = view_of(s);
  return take_number(text);
}

String MKI(Number x) { return pack(x.to_integer()); }
String MKL(Number x) { return pack(x.to_long()); }
String MKS(Number x) { return pack(is_finite(x.wide()) ? x.to_single() : static_cast<float>(x.wide())); }
String MKD(Number x) { return pack(is_finite(x.wide()) ? x.to_double() : static_cast<double>(x.wide())); }
String MKSMBF(Number x) { return pack(Mbf<std::uint32_t>::encode(normal_or_zero(x.to_single()))); }
String MKDMBF(Number x) { return pack(Mbf<std::uint64_t>::encode(x.to_double())); }

Integer CVI(Text s) { return unpack<std::int16_t>(s); }
Long CVL(Text s) { return unpack<std::int32_t>(s); }
Single CVS(Text s) { return variable_with(unpack<float>(s)); }
Double CVD(Text s) { return variable_with(unpack<double>(s)); }
Single CVSMBF(Text s) { return normal_or_zero(Mbf<std::uint32_t>::decode(unpack<std::uint32_t>(s))); }
Double CVDMBF(Text s) { return Mbf<std::uint64_t>::decode(unpack<std::uint64_t>(s)); }

}  // namespace qb
