#include "constants.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "text.hpp"

namespace retrace::porter {
namespace {

using Value = std::optional<long double>;

void evaluate_based(Expr& number) {
  const auto bits = std::strtoull(number.text.c_str() + 2, nullptr, number.text[1] == 'H' ? 16 : 8);
  if (bits > (number.suffix == '%' ? 0xFFFFu : 0xFFFFFFFFu)) throw SourceError{number.at, "Overflow"};
  const bool is_long = number.suffix == '&' || bits > 0xFFFF;
  number.type = {is_long ? Type::Long : Type::Integer};
  number.value = is_long ? static_cast<std::int32_t>(bits) : static_cast<std::int16_t>(bits);
}

/// Eight digits make a DOUBLE, even if some are leading zeros: see "literal-types" in the flow suite.
Type::Kind decimal_kind(const Expr& number, long double value) {
  if (number.suffix != 0) return static_cast<Type::Kind>(type_suffixes.find(number.suffix));
  const std::string& text = number.text;
  if (std::all_of(text.begin(), text.end(), is_digit)) {
    return value <= INT16_MAX ? Type::Integer : value <= INT32_MAX ? Type::Long : Type::Double;
  }
  const auto mantissa = std::string_view(text).substr(0, text.find_first_of("ED"));
  const bool is_double =
      text.find('D') != text.npos || std::count_if(mantissa.begin(), mantissa.end(), is_digit) > 7;
  return is_double ? Type::Double : Type::Single;
}

Value fold_whole(std::string_view sign, long double left, long double right) {
  const Value rounded_left = stored_value(left, Type::Long), rounded_right = stored_value(right, Type::Long);
  if (!rounded_left || !rounded_right) return std::nullopt;
  const auto a = static_cast<std::int64_t>(*rounded_left), b = static_cast<std::int64_t>(*rounded_right);
  if (sign == "\\" || sign == "MOD") return b == 0 ? Value() : Value(sign == "MOD" ? a % b : a / b);
  if (sign == "AND") return a & b;
  if (sign == "OR") return a | b;
  if (sign == "XOR") return a ^ b;
  return sign == "EQV" ? ~(a ^ b) : sign == "IMP" ? ~a | b : ~a;
}

Value fold(std::string_view sign, long double a, long double b) {
  if (is_relation(sign)) return sign.find(a < b ? '<' : a > b ? '>' : '=') != sign.npos ? -1 : 0;
  if (sign == "+") return a + b;
  if (sign == "-") return a - b;
  if (sign == "*") return a * b;
  if (sign == "/") return b == 0 ? Value() : a / b;
  if (sign == "^") return std::pow(a, b);
  return fold_whole(sign, a, b);
}

Type::Kind result_kind(std::string_view sign, Type::Kind a, Type::Kind b) {
  if (is_relation(sign)) return Type::Integer;
  const Type::Kind wider = std::max(a, b);
  if (sign == "\\" || is_letter(sign[0])) return wider == Type::Integer ? Type::Integer : Type::Long;
  if (wider <= Type::Long && sign != "/" && sign != "^") return wider;
  return wider == Type::Double || a == Type::Long || b == Type::Long ? Type::Double : Type::Single;
}

void evaluate_string_operator(Expr& operation) {
  const Expr &left = operation.args.front(), &right = operation.args.back();
  const bool allowed =
      operation.form == Expr::Binary && (operation.text == "+" || is_relation(operation.text));
  if (!allowed || left.type.kind != Type::String || right.type.kind != Type::String) {
    throw SourceError{operation.at, "Type mismatch: " + operation.text +
                                        (allowed ? " needs two numbers or two strings" : " needs numbers")};
  }
  operation.type = {operation.text == "+" ? Type::String : Type::Integer};
  if (operation.text == "+" && left.value && right.value) {
    operation.value = stored_value(*left.value + *right.value, Type::Integer);
  }
}

}  // namespace

bool is_relation(std::string_view sign) { return sign[0] == '<' || sign[0] == '=' || sign[0] == '>'; }

Value stored_value(long double value, Type::Kind kind) {
  const auto within = [](long double x, long double low, long double high) { return x >= low && x <= high; };
  const long double whole = std::nearbyint(value);
  switch (kind) {
    case Type::Integer: return within(whole, INT16_MIN, INT16_MAX) ? Value(whole) : std::nullopt;
    case Type::Long: return within(whole, INT32_MIN, INT32_MAX) ? Value(whole) : std::nullopt;
    case Type::Single: {
      const long double limit = FLT_MAX * (1 + FLT_EPSILON / 8.0L);  // what still rounds to the largest
      return within(value, -limit, limit) ? Value(static_cast<float>(value)) : std::nullopt;
    }
    case Type::Double:
      return within(value, -DBL_MAX, DBL_MAX) ? Value(static_cast<double>(value)) : std::nullopt;
    default: return value;
  }
}

void evaluate_literal(Expr& number) {
  if (number.text[0] == '&') return evaluate_based(number);
  std::string text = number.text;
  std::replace(text.begin(), text.end(), 'D', 'E');
  const long double value = std::strtold(text.c_str(), nullptr);
  number.type = {decimal_kind(number, value)};
  number.value = stored_value(value, number.type.kind);
  if (!number.value) throw SourceError{number.at, "Overflow: this number is too large for its type"};
}

void evaluate_operator(Expr& operation) {
  const Expr &left = operation.args.front(), &right = operation.args.back();
  if (!left.type.is_number() || !right.type.is_number()) return evaluate_string_operator(operation);
  operation.type = {result_kind(operation.text, left.type.kind, right.type.kind)};
  if (!left.value || !right.value) return;
  const bool negation = operation.form == Expr::Unary && operation.text == "-";
  const Value result = negation ? -*left.value : fold(operation.text, *left.value, *right.value);
  if (result && stored_value(*result, operation.type.kind)) operation.value = result;
}

int size_in_bytes(const Type& type) {
  constexpr int sizes[] = {2, 4, 4, 8, 4};  // a string's is that of its descriptor
  return type.record != nullptr ? type.record->bytes : type.length > 0 ? type.length : sizes[type.kind];
}

}  // namespace retrace::porter
