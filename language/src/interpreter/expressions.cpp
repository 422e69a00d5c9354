#include "interpreter/expressions.hpp"

#include <retrace/emu/code_page.hpp>

#include "interpreter/builtins.hpp"
#include "interpreter/calls.hpp"
#include "interpreter/operators.hpp"
#include "interpreter/places.hpp"

namespace retrace::interpreter {
namespace {

Compiled text_constant(qb::String text) {
  return Text([text = std::move(text)](Locals) { return TextValue{{}, &text}; });
}

template <class Variable>
Compiled fetch_number(Location where, Type::Kind kind) {
  const DirectOperand<Variable> direct = where.direct<Variable>();
  Compiled number =
      compiled([where = std::move(where)](Locals locals) { return at<Variable>(where(locals)); }, kind);
  if constexpr (Variable::type == qb::Type::Integer) std::get<Whole>(number).direct = direct;
  if constexpr (Variable::type == qb::Type::Long) std::get<Whole>(number).direct_long = direct;
  if constexpr (Variable::type == qb::Type::Single) std::get<Real>(number).direct = direct;
  return number;
}

template <class Variable>
Compiled fetch_constant(const Context& context, qb::Wide value, Type::Kind kind) {
  return fetch_number<Variable>(Location(new (&context.image.constants.emplace_back()) Variable(value)),
                                kind);
}

Compiled number_constant(const Context& context, const Expr& expr) {
  const qb::Wide value = expr.value.value_or(0);
  // In the API, a literal such as &HFFFF is the result of an operation.
  if (expr.form == Expr::Number && !expr.is_literal) {
    const qb::WholeResult bits{static_cast<std::int32_t>(value), expr.type.kind == Type::Long};
    return compiled([bits](Locals) { return bits; }, expr.type.kind);
  }
  return with_number_type(expr.type.kind,
                          [&]<class T>(T) { return fetch_constant<T>(context, value, expr.type.kind); });
}

Compiled fetch(const Context& context, const Expr& lvalue) {
  Location where(context, lvalue);
  if (lvalue.type.is_number())
    return with_number_type(lvalue.type.kind,
                            [&]<class T>(T) { return fetch_number<T>(std::move(where), lvalue.type.kind); });
  if (lvalue.is_string_variable())
    return Text([where = std::move(where)](Locals locals) {
      return TextValue{{}, &at<qb::String>(where(locals))};
    });
  return Text([where = std::move(where), element = element_of(lvalue.type)](Locals locals) {
    return TextValue{qb::VariableRef(where(locals), element.size, element.type).text()};
  });
}

}  // namespace

Compiled compile(const Context& context, const Expr& expr) {
  if (expr.is_literal || expr.form == Expr::Number) return number_constant(context, expr);
  switch (expr.form) {
    case Expr::String: return text_constant(in_code_page(expr.text));
    case Expr::Constant:
      if (expr.type.is_number()) return number_constant(context, expr);
      return Text(
          [text = &expr.symbol->text](Locals) { return TextValue{qb::Text(text->data(), text->size())}; });
    case Expr::Group: return compile(context, expr.args[0]);
    case Expr::Unary:
    case Expr::Binary: return compile_operator(context, expr);
    case Expr::Builtin: return compile_builtin(context, *expr.builtin, expr.args, expr.type.kind);
    case Expr::Call: return compile_call(context, expr);
    default: return fetch(context, expr);
  }
}

Whole as_whole(Compiled number) {
  if (auto* whole = std::get_if<Whole>(&number)) return std::move(*whole);
  return {[real = std::get<Real>(std::move(number))](Locals locals) {
    return qb::detail::whole_operand(real(locals));
  }};
}

Real as_real(Compiled number) {
  if (auto* real = std::get_if<Real>(&number)) return std::move(*real);
  return {[whole = std::get<Whole>(std::move(number))](Locals locals) {
    return qb::detail::real_operand(whole(locals)).value;
  }};
}

Whole compile_whole(const Context& context, const Expr& expr) { return as_whole(compile(context, expr)); }

Real compile_real(const Context& context, const Expr& expr) {
  if (expr.is_literal && expr.type.kind == Type::Integer) {  // converted now, and charged each time
    Real constant = as_real(fetch_constant<qb::Single>(context, expr.value.value_or(0), Type::Single));
    constant.load = qb::detail::fetch_cost<qb::Integer, false>;
    return constant;
  }
  Real real = as_real(compile(context, expr));
  real.is_double = expr.type.kind == Type::Long || expr.type.kind == Type::Double;
  return real;
}

Text compile_text(const Context& context, const Expr& expr) { return std::get<Text>(compile(context, expr)); }

Compiled compile_fitting(const Context& context, const Expr& expr) {
  Compiled value = compile(context, expr);
  if (expr.must_fit == Type::None) return value;
  const auto check = [&]<class Result>(Closure<Result>& code, auto&... direct) {
    ((direct = {}), ...);
    code = with_number_type(expr.must_fit, [&]<class T>(T) {
      return Closure<Result>(
          [inner = std::move(code)](Locals locals) { return qb::MUST_FIT<T>(inner(locals)); });
    });
  };
  if (auto* whole = std::get_if<Whole>(&value)) check(whole->code, whole->direct, whole->direct_long);
  if (auto* real = std::get_if<Real>(&value)) check(real->code, real->direct);
  return value;
}

Action compile_condition(const Context& context, const Expr& expr) {
  const auto test = [](auto number) {
    return Action([number = std::move(number)](Locals locals) { return number(locals) ? 0 : 1; });
  };
  return expr.type.is_whole() ? test(compile_whole(context, expr)) : test(compile_real(context, expr));
}

NumberClosure::NumberClosure(const Context& context, const Expr& expr) {
  Compiled number = compile_fitting(context, expr);
  if (expr.type.is_whole()) {
    whole_ = as_whole(std::move(number));
  } else {
    real_ = as_real(std::move(number));
  }
}

qb::String in_code_page(std::string_view utf8) {
  const std::string bytes = code_page::from_utf8(utf8);
  return qb::Text(bytes.data(), bytes.size());
}

}  // namespace retrace::interpreter
