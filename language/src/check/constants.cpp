#include "check/constants.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <retrace/basic/wide_literal.hpp>
#include <retrace/basic/wide_maths.hpp>
#include <retrace/emu/code_page.hpp>
#include <retrace/language/words.hpp>

namespace retrace::language {
namespace {

using Value = std::optional<qb::Wide>;

void evaluate_based(Expr& number) {
  const auto bits = std::strtoull(number.text.c_str() + 2, nullptr, number.text[1] == 'H' ? 16 : 8);
  if (bits > (number.suffix == '%' ? 0xFFFFu : 0xFFFFFFFFu)) throw SourceError{number.at, "Overflow"};
  const bool is_long = number.suffix == '&' || bits > 0xFFFF;
  number.type = {is_long ? Type::Long : Type::Integer};
  number.value = is_long ? static_cast<std::int32_t>(bits) : static_cast<std::int16_t>(bits);
  number.is_literal = number.value >= 0;
}

/// Eight digits make a DOUBLE, even if some are leading zeros: see "literal-types" in the flow suite.
Type::Kind decimal_kind(const Expr& number, qb::Wide value) {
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

Value fold_whole(Operator op, qb::Wide left, qb::Wide right) {
  const Value rounded_left = stored_value(left, Type::Long), rounded_right = stored_value(right, Type::Long);
  if (!rounded_left || !rounded_right) return std::nullopt;
  const auto a = static_cast<std::int64_t>(*rounded_left), b = static_cast<std::int64_t>(*rounded_right);
  switch (op) {
    case Operator::bit_not: return ~a;
    case Operator::bit_and: return a & b;
    case Operator::bit_or: return a | b;
    case Operator::bit_xor: return a ^ b;
    case Operator::equivalent: return ~(a ^ b);
    case Operator::implies: return ~a | b;
    default:
      if (b == 0 || (a == INT16_MIN && b == -1)) return std::nullopt;
      return op == Operator::modulo ? a % b : a / b;
  }
}

Value fold(Operator op, qb::Wide a, qb::Wide b) {
  if (is_relation(op))
    return spelling(op).find(a < b ? '<' : a > b ? '>' : '=') != std::string_view::npos ? -1 : 0;
  switch (op) {
    case Operator::negate: return -a;
    case Operator::add: return a + b;
    case Operator::subtract: return a - b;
    case Operator::multiply: return a * b;
    case Operator::divide: return b == 0 ? Value() : Value(a / b);
    case Operator::power: return b == 2 ? a * a : qb::detail::wide_pow(a, b);
    default: return fold_whole(op, a, b);
  }
}

/// A type's range includes that of every type with a lower rank.
int range_rank(Type::Kind kind) {
  switch (kind) {
    case Type::Integer: return 0;
    case Type::Long: return 1;
    case Type::Single: return 2;
    case Type::Double: return 3;
    default: return 4;
  }
}

Type::Kind result_kind(Operator op, Type::Kind a, Type::Kind b) {
  if (is_relation(op)) return Type::Integer;
  const Type::Kind wider = range_rank(a) < range_rank(b) ? b : a;
  if (takes_whole_numbers(op)) return wider == Type::Integer ? Type::Integer : Type::Long;
  if (Type{wider}.is_whole() && op != Operator::divide && op != Operator::power) return wider;
  return wider == Type::Double || a == Type::Long || b == Type::Long ? Type::Double : Type::Single;
}

void evaluate_string_operator(Expr& operation) {
  const Expr &left = operation.args.front(), &right = operation.args.back();
  const bool joins = operation.op == Operator::add, allowed = joins || is_relation(operation.op);
  if (!allowed || left.type.kind != Type::String || right.type.kind != Type::String) {
    throw SourceError{operation.at, "Type mismatch: " + std::string(spelling(operation.op)) +
                                        (allowed ? " needs two numbers or two strings" : " needs numbers")};
  }
  operation.type = {joins ? Type::String : Type::Integer};
  if (!left.value || !right.value) return;
  operation.value = joins ? stored_value(*left.value + *right.value, Type::Integer)
                          : fold(operation.op, constant_text(left).compare(constant_text(right)), 0);
}

/// The 5 of 5 / 6 is a SINGLE from the start, and is not converted each time.
void make_single(Expr& literal) {
  if (literal.form == Expr::Number && literal.text[0] == '&') return;
  if (literal.form == Expr::Number) {
    literal.type = {Type::Single};
    return;
  }
  make_single(literal.args[0]);
  literal.type = literal.args[0].type;
  literal.is_literal = literal.args[0].is_literal && (literal.form == Expr::Group || literal.type.is_whole());
}

}  // namespace

void evaluate_literal(Expr& number) {
  if (number.text[0] == '&') return evaluate_based(number);
  const qb::Wide value = qb::detail::wide_literal(number.text);
  number.type = {decimal_kind(number, value)};
  const qb::Wide smallest = number.type.kind == Type::Single ? std::numeric_limits<float>::denorm_min()
                                                             : std::numeric_limits<double>::denorm_min();
  number.value = value < smallest ? 0 : stored_value(value, number.type.kind);
  number.is_literal = true;
  if (!number.value) throw SourceError{number.at, "Overflow: this number is too large for its type"};
}

void evaluate_operator(Expr& operation) {
  Expr &left = operation.args.front(), &right = operation.args.back();
  if (!left.type.is_number() || !right.type.is_number()) return evaluate_string_operator(operation);
  if (operation.op == Operator::divide && left.is_literal && left.type.kind == Type::Integer &&
      right.is_literal && right.type.kind != Type::Single) {
    make_single(left);
  }
  operation.type = {result_kind(operation.op, left.type.kind, right.type.kind)};
  for (Expr& operand : operation.args) {
    if (takes_whole_numbers(operation.op)) convert(operand, Type::Long);
  }
  if (!left.value || !right.value) return;
  const Value result = fold(operation.op, *left.value, *right.value);
  if (!result || !stored_value(*result, operation.type.kind)) return;
  operation.value = result;
  operation.is_literal =
      operation.op == Operator::negate && left.is_literal && left.type.kind != Type::Single;
}

void convert(Expr& number, Type::Kind kind) {
  if (!number.type.is_number()) return;
  const bool is_stored = number.type.is_whole() || number.is_lvalue();
  const bool fits = number.value ? stored_value(*number.value, kind).has_value()
                                 : is_stored && range_rank(number.type.kind) <= range_rank(kind);
  if (!fits) number.must_fit = kind;
}

std::string constant_text(const Expr& string) {
  if (string.form == Expr::String) return code_page::from_utf8(string.text);
  if (string.form == Expr::Constant) return string.symbol->text;
  std::string text;
  for (const Expr& part : string.args) text += constant_text(part);
  return text;
}

}  // namespace retrace::language
