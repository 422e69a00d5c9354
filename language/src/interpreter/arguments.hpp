// How each kind of argument of builtins.hpp is worked out. Each class gives something that converts to its
// `Parameter` of the API once all the arguments are there.
#pragma once

#include "interpreter/expressions.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {

struct NumberArgument : NumberClosure {
  using Parameter = qb::Number;
  using NumberClosure::NumberClosure;
};

struct OptionalArgument {
  using Parameter = qb::Optional;
  OptionalArgument(const Context& context, const Expr& expr) {
    if (expr.form != Expr::Omitted) number.emplace(context, expr);
  }
  qb::Optional operator()(Locals locals) const { return number ? qb::Optional((*number)(locals)) : qb::_; }
  std::optional<NumberClosure> number;
};

struct WholeArgument : Whole {
  using Parameter = qb::WholeResult;
  WholeArgument(const Context& context, const Expr& expr) : Whole(compile_whole(context, expr)) {}
};

struct RealArgument : Real {
  using Parameter = const qb::RealResult&;
  RealArgument(const Context& context, const Expr& expr) : Real(compile_real(context, expr)) {}
};

struct TextArgument {
  using Parameter = qb::Text;
  TextArgument(const Context& context, const Expr& expr) : text(compile_text(context, expr)) {}
  TextValue operator()(Locals locals) const { return text(locals); }
  Text text;
};

template <class Wanted>
struct VariableArgument : VariableClosure {
  using Parameter = Wanted;
  using VariableClosure::VariableClosure;
};

struct ArrayArgument {
  using Parameter = qb::detail::AnyArray&;
  ArrayArgument(const Context& context, const Expr& expr) : where(context, expr) {}
  std::reference_wrapper<Array> operator()(Locals locals) const { return at<Array>(where(locals)); }
  Location where;
};

/// An image is always the last argument of its statement, so nothing can move its array afterwards.
struct ImageArgument {
  using Parameter = qb::ArrayRef;
  ImageArgument(const Context& context, const Expr& expr)
      : where(context, expr), element(element_of(expr.type)), is_whole(expr.form == Expr::WholeArray) {}
  qb::ArrayRef operator()(Locals locals) const {
    return is_whole ? qb::ArrayRef(at<Array>(where(locals))) : qb::ArrayRef(where(locals), element);
  }
  Location where;
  qb::detail::Element element;
  bool is_whole;
};

struct PointArgument {
  using Parameter = const qb::Point&;
  PointArgument(const Context& context, const Expr& point)
      : x(context, point.args[0]), y(context, point.args[1]), relative(point.word == Word::step) {}
  qb::Point operator()(Locals locals) const { return {x(locals), y(locals), relative}; }
  NumberClosure x, y;
  bool relative;
};

/// A keyword argument, or an omitted one. It converts to whichever type the API takes in its place.
struct WordArgument {
  using Parameter = WordArgument;
  WordArgument(const Context& /*context*/, const Expr& expr) : word(expr.word) {}
  WordArgument operator()(Locals /*locals*/) const { return *this; }

  operator qb::Shape() const { return word == Word::box ? qb::B : word == Word::filled_box ? qb::BF : qb::_; }
  operator qb::Trapping() const { return word == Word::on ? qb::ON : word == Word::off ? qb::OFF : qb::STOP; }
  operator qb::Action() const {
    if (word == Word::pset || word == Word::preset) return word == Word::pset ? qb::PSET : qb::PRESET;
    return word == Word::bit_and ? qb::AND : word == Word::bit_or ? qb::OR : qb::XOR;
  }

  Word word;
};

struct OmittedArgument {
  using Parameter = qb::Omitted;
  OmittedArgument(const Context& /*context*/, const Expr& /*expr*/) {}
  qb::Omitted operator()(Locals /*locals*/) const { return {}; }
};

struct ModeArgument {
  using Parameter = qb::OpenMode;
  ModeArgument(const Context& /*context*/, const Expr& words) {
    for (const Expr& each : words.args) mode = mode | mode_of(each.word);
  }
  static qb::OpenMode mode_of(Word word) {
    switch (word) {
      case Word::for_input: return qb::FOR_INPUT;
      case Word::for_output: return qb::FOR_OUTPUT;
      case Word::for_append: return qb::FOR_APPEND;
      case Word::for_random: return qb::FOR_RANDOM;
      case Word::for_binary: return qb::FOR_BINARY;
      case Word::access_read: return qb::ACCESS_READ;
      case Word::access_write: return qb::ACCESS_WRITE;
      case Word::access_read_write: return qb::ACCESS_READ_WRITE;
      case Word::shared: return qb::SHARED;
      case Word::lock_read: return qb::LOCKED_READ;
      case Word::lock_write: return qb::LOCKED_WRITE;
      case Word::lock_read_write: return qb::LOCKED_READ_WRITE;
      default: return {};
    }
  }
  qb::OpenMode operator()(Locals /*locals*/) const { return mode; }
  qb::OpenMode mode{};
};

/// Chooses the class for one parameter. `Operand` is the class for a number whose type decides the result's.
template <Argument kind, bool optional, class Operand>
constexpr auto argument_class() {
  using enum Argument;
  if constexpr (kind == number || kind == integer || kind == file) {
    return std::type_identity<std::conditional_t<optional, OptionalArgument, NumberArgument>>();
  } else if constexpr (kind == choice) {
    return std::type_identity<WordArgument>();
  } else if constexpr (optional) {
    static_assert(!optional, "only numbers and words can be left out; give the statement another row");
  } else if constexpr (kind == operand) {
    return std::type_identity<Operand>();
  } else if constexpr (kind == string) {
    return std::type_identity<TextArgument>();
  } else if constexpr (kind == point || kind == fixed_point) {
    return std::type_identity<PointArgument>();
  } else if constexpr (kind == image) {
    return std::type_identity<ImageArgument>();
  } else if constexpr (kind == array) {
    return std::type_identity<ArrayArgument>();
  } else if constexpr (kind == open_mode) {
    return std::type_identity<ModeArgument>();
  } else if constexpr (kind == omitted) {
    return std::type_identity<OmittedArgument>();
  } else if constexpr (kind == addressed || kind == addressed_string) {
    return std::type_identity<VariableArgument<const qb::Addressable&>>();
  } else {
    return std::type_identity<VariableArgument<qb::VariableRef>>();
  }
}

}  // namespace retrace::interpreter
