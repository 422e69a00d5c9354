// Types and expressions.
//
// The parts of an expression are worked out from left to right, and each is converted before the next is
// begun. Only a string variable or a record is read late, when the operation that takes it is carried out.
#pragma once

#include <cstdint>
#include <optional>
#include <retrace/basic/wide.hpp>
#include <retrace/language/builtins.hpp>
#include <string>
#include <vector>

namespace retrace::language {

struct Procedure;
struct Record;
struct Symbol;

struct Position {
  int file = 0;
  int line = 0;    // from 1
  int offset = 0;  // in bytes of UTF-8
};

struct Type {
  enum Kind : std::uint8_t { Integer, Long, Single, Double, String, User, None };

  Kind kind = None;
  int length = 0;  // of a fixed string
  const Record* record = nullptr;

  bool is_number() const { return is_whole() || kind == Single || kind == Double; }
  bool is_whole() const { return kind == Integer || kind == Long; }
  bool has_suffix() const { return is_number() || kind == String; }
  /// The size in QBasic's memory. For a string, that is the size of its descriptor.
  int bytes() const;
  bool operator==(const Type&) const = default;
};

constexpr std::string_view type_suffixes = "%&!#$";  // in the order of Type::Kind

/// What a variable of that type holds after taking the value; nothing if it overflows.
std::optional<qb::Wide> stored_value(qb::Wide value, Type::Kind kind);

// clang-format off
enum class Operator : std::uint8_t {
  none, negate, power, multiply, divide, add, subtract,
  equal, unequal, less, greater, at_most, at_least,
  divide_whole, modulo, bit_not, bit_and, bit_or, bit_xor, equivalent, implies,
};

/// A word that a statement takes as an argument.
enum class Word : std::uint8_t {
  none, comma, semicolon, tab, spc, format, step,
  box, filled_box, pset, preset, bit_and, bit_or, bit_xor, on, off, stop,
  for_input, for_output, for_append, for_random, for_binary, access_read, access_write, access_read_write,
  shared, lock_read, lock_write, lock_read_write,
};
// clang-format on

constexpr bool is_relation(Operator op) {
  using enum Operator;
  return op == equal || op == unequal || op == less || op == greater || op == at_most || op == at_least;
}
/// Whether a real operand is first rounded to a LONG.
constexpr bool takes_whole_numbers(Operator op) {
  using enum Operator;
  return op == divide_whole || op == modulo || op == bit_not || op == bit_and || op == bit_or ||
         op == bit_xor || op == equivalent || op == implies;
}

/// The BASIC text of an operator or a word.
std::string_view spelling(Operator op);
std::string_view spelling(Word word);

struct Expr {
  enum Form : std::uint8_t {
    Omitted,
    Word,    // TAB, SPC and USING have an argument
    Mode,    // of OPEN: its args are Words
    Number,  // `text` as written
    String,
    Name,  // becomes one of the next five when it is checked
    Constant,
    Variable,
    Element,
    WholeArray,
    Call,
    Builtin,
    Field,  // args[0].text
    Unary,
    Binary,
    Group,  // (args[0])
    Point,  // `word` may be STEP
    Range,  // args[0] TO args[1]
    Is,     // IS op args[0]
    Tests,  // the tests of a CASE whose time is charged together
  };

  /// How an argument reaches a procedure. QBasic passes an array's element or a fixed string as a copy,
  /// and writes those back on return, the last first.
  enum class Passing : std::uint8_t { none, value, reference, copy_back };

  /// The word before an argument or a parameter. Only machine code is affected.
  enum class Prefix : std::uint8_t { none, byval, seg };

  Form form = Omitted;
  Position at{};
  std::string text{};
  std::vector<Expr> args{};
  char suffix = 0;
  Operator op = Operator::none;
  language::Word word = language::Word::none;
  bool has_parentheses = false;
  Type::Kind implied = Type::Single;  // the type that DEFtype gives the name here
  std::uint8_t height = 1;
  Prefix prefix = Prefix::none;

  // The checks set the rest.
  Argument wanted = Argument::none;
  Passing passing = Passing::none;
  Type::Kind must_fit = Type::None;  // set only where that conversion can overflow
  bool is_literal = false;  // a Number, perhaps with a sign or parentheses, that takes no working out
  Type type{};
  std::optional<qb::Wide> value{};  // known for a constant expression; for a string, it is the length
  Symbol* symbol = nullptr;
  const Procedure* procedure = nullptr;
  const language::Builtin* builtin = nullptr;

  const Expr& root() const { return form == Field ? args[0].root() : *this; }
  const Expr& ungrouped() const { return form == Group ? args[0].ungrouped() : *this; }
  bool is_lvalue() const { return root().form == Element || root().form == Variable; }
  bool is_string_variable() const {
    return ungrouped().form == Variable && ungrouped().type == Type{Type::String};
  }
};

/// A name with its suffix.
std::string spelling(const Expr& name);

/// Whether an expression, or anything in it, passes the test.
template <class Test>
bool any_part(const Expr& expr, const Test& test) {
  if (test(expr)) return true;
  for (const Expr& part : expr.args) {
    if (any_part(part, test)) return true;
  }
  return false;
}

inline bool has_call(const Expr& expr) {
  return any_part(expr, [](const Expr& part) { return part.form == Expr::Call; });
}

/// Whether it is more than literals, constants and variables.
inline bool needs_working_out(const Expr& expr) {
  return any_part(expr, [](const Expr& part) {
    return part.form == Expr::Element || part.form == Expr::Call || part.form == Expr::Builtin ||
           part.form == Expr::Binary || (part.form == Expr::Unary && !part.is_literal);
  });
}

}  // namespace retrace::language
