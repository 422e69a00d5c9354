#include "interpreter/shortcuts.hpp"

#include <algorithm>
#include <bit>

#include "interpreter/places.hpp"

namespace retrace::interpreter {
namespace {

using qb::detail::Estimate;

// The operands that are read without a call, and then the one for all others.

struct IntegerLeaf : DirectOperand<qb::Integer> {
  RETRACE_INLINE std::int32_t operator()(Locals locals) const { return value(locals); }
};

struct LongLeaf : DirectOperand<qb::Long> {
  RETRACE_INLINE std::int32_t operator()(Locals locals) const { return value(locals); }
};

struct SingleLeaf : DirectOperand<qb::Single> {
  RETRACE_INLINE Rough operator()(Locals locals) const {
    return {value(locals), qb::detail::absolute(value(locals))};
  }
};

struct ProductLeaf {
  RETRACE_INLINE Rough operator()(Locals locals) const {
    const double product = double{left.value(locals)} * right.value(locals);
    return {product, qb::detail::absolute(product)};
  }
  SingleLeaf left, right;
};

struct WholePart {
  std::variant<IntegerLeaf, LongLeaf, Closure<std::int32_t>> code;
  bool is_long;
};

struct RealPart {
  std::variant<SingleLeaf, ProductLeaf, Closure<Rough>> code;
  Estimate shape;  // of its estimate, whatever the values
};

template <class Result>
Closure<Result> as_closure(auto code) {
  return std::visit([](auto& each) -> Closure<Result> { return std::move(each); }, code);
}

template <class Result>
Closure<Result> combined(auto left, auto right, auto work) {
  const auto both = [work](auto& a, auto& b) -> Closure<Result> {
    return [work, a = std::move(a), b = std::move(b)](Locals locals) { return work(a(locals), b(locals)); };
  };
  return std::visit(both, left.code, right.code);
}

RETRACE_INLINE Rough rough_of(Estimate estimate) { return {estimate.value, estimate.scale}; }

bool is_constant(const Expr& expr) {
  return expr.is_literal || expr.form == Expr::Number || expr.form == Expr::Constant;
}

bool is_plain_arithmetic(const Expr& expr) {
  if (!expr.type.is_number()) return false;
  if (is_constant(expr)) return true;
  if (expr.form == Expr::Variable || expr.form == Expr::Field) return expr.root().form == Expr::Variable;
  if (expr.form != Expr::Group && expr.form != Expr::Unary && expr.form != Expr::Binary) return false;
  if (!std::ranges::all_of(expr.args, is_plain_arithmetic)) return false;
  if (expr.form == Expr::Group) return true;
  // An Estimate bounds a quotient only if the divisor is exactly a SINGLE.
  const Expr& last = expr.args.back().ungrouped();
  if (expr.op == Operator::divide)
    return last.type.kind == Type::Integer ||
           (last.type.kind == Type::Single && (is_constant(last) || last.form == Expr::Variable));
  return expr.op != Operator::power && expr.op != Operator::equivalent && expr.op != Operator::implies;
}

bool is_operation(const Expr& expr) {
  return !is_constant(expr) && (expr.form == Expr::Unary || expr.form == Expr::Binary);
}

class ShortcutCompiler {
 public:
  explicit ShortcutCompiler(const Context& context)
      : context_(context), is_unsure_(&context.image.shortcut_is_unsure) {}

  WholePart whole(const Expr& given) const {
    const Expr& expr = given.ungrouped();
    if (!expr.type.is_whole()) return {rounded(real(expr)), true};
    if (!is_operation(expr))
      return expr.type.kind == Type::Long
                 ? WholePart{fetched<qb::Long, LongLeaf, WholePart>(expr), true}
                 : WholePart{fetched<qb::Integer, IntegerLeaf, WholePart>(expr), false};
    if (is_relation(expr.op)) return {compared(expr), false};
    // The negative of x is 0 - x, and NOT x is -1 - x.
    WholePart left =
        expr.form == Expr::Binary
            ? whole(expr.args[0])
            : WholePart{IntegerLeaf{constant<qb::Integer>(expr.op == Operator::negate ? 0 : -1)}, false};
    WholePart right = whole(expr.args.back());
    const bool is_long = left.is_long || right.is_long;
    return {calculated(expr.op, std::move(left), std::move(right), is_long), is_long};
  }

  RealPart real(const Expr& given) const {
    const Expr& expr = given.ungrouped();
    if (is_constant(expr) && expr.type.kind == Type::Integer) {
      const auto value = static_cast<int>(expr.value.value_or(0));
      const auto digits = static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(value))));
      return {SingleLeaf{constant<qb::Single>(value)}, Estimate::of_single(value, digits)};
    }
    if (expr.type.is_whole()) {
      WholePart part = whole(expr);
      return {[code = as_closure<std::int32_t>(std::move(part.code))](Locals locals) {
                return rough_of(Estimate::of_single(code(locals)));
              },
              part.is_long ? Estimate::near(1) : Estimate::of_single(1, 16)};
    }
    if (is_operation(expr)) {
      if (expr.form == Expr::Binary) return calculated(expr.op, real(expr.args[0]), real(expr.args[1]));
      RealPart part = real(expr.args[0]);
      return {[code = as_closure<Rough>(std::move(part.code))](Locals locals) {
                return rough_of(shaped(code(locals)).negated());
              },
              part.shape};
    }
    if (expr.type.kind == Type::Single)
      return {fetched<qb::Single, SingleLeaf, RealPart>(expr), Estimate::of_single(1)};
    return {[where = location<qb::Double>(expr)](Locals locals) {
              return rough_of(Estimate::near(at<qb::Double>(where(locals)).value()));
            },
            Estimate::near(1)};
  }

 private:
  template <class Variable>
  Location place_for(qb::Wide value) const {
    return Location(new (&context_.image.constants.emplace_back()) Variable(value));
  }
  template <class Variable>
  DirectOperand<Variable> constant(qb::Wide value) const {
    return place_for<Variable>(value).template direct<Variable>();
  }
  template <class Variable>
  Location location(const Expr& expr) const {
    return is_constant(expr) ? place_for<Variable>(expr.value.value_or(0)) : Location(context_, expr);
  }

  template <class Variable, class Leaf, class Part>
  decltype(Part::code) fetched(const Expr& expr) const {
    Location where = location<Variable>(expr);
    if (const auto direct = where.direct<Variable>()) return Leaf{direct};
    return [where = std::move(where)](Locals locals) {
      return Leaf{DirectOperand<Variable>(static_cast<std::byte*>(where(locals)))}(locals);
    };
  }

  Closure<std::int32_t> rounded(RealPart part) const {
    return [code = as_closure<Rough>(std::move(part.code)), shape = part.shape,
            is_unsure = is_unsure_](Locals locals) {
      const Estimate estimate = shaped(code(locals), shape);
      if (estimate.decides_long()) return static_cast<std::int32_t>(estimate.nearest_whole());
      return *is_unsure = true, 0;
    };
  }

  Closure<std::int32_t> compared(const Expr& relation) const {
    const std::string_view sign = spelling(relation.op);
    const auto truth_of = [sign](char part) { return sign.find(part) != sign.npos ? -1 : 0; };
    const auto outcome = [below = truth_of('<'), same = truth_of('='), above = truth_of('>')](auto a,
                                                                                              auto b) {
      return a < b ? below : a > b ? above : same;
    };
    if (relation.args[0].type.is_whole() && relation.args[1].type.is_whole())
      return combined<std::int32_t>(whole(relation.args[0]), whole(relation.args[1]), outcome);
    RealPart left = real(relation.args[0]), right = real(relation.args[1]);
    const auto compare = [outcome, first = left.shape, second = right.shape, is_unsure = is_unsure_](
                             Rough a, Rough b) {
      if (!shaped(a, first).decides_order(shaped(b, second)) || __builtin_isunordered(a.value, b.value))
        *is_unsure = true;
      return outcome(a.value, b.value);
    };
    return combined<std::int32_t>(std::move(left), std::move(right), compare);
  }

  Closure<std::int32_t> calculated(Operator op, WholePart left, WholePart right, bool is_long) const {
    const auto with = [&](auto work) {
      return combined<std::int32_t>(std::move(left), std::move(right), work);
    };
    const auto checked = [&](auto work) {
      return with([work, limit = std::int64_t{1} << (is_long ? 31 : 15), is_unsure = is_unsure_](
                      std::int64_t a, std::int64_t b) {
        const std::int64_t result = work(a, b);
        if (result < -limit || result >= limit) [[unlikely]] {
          *is_unsure = true;
        }
        return static_cast<std::int32_t>(result);
      });
    };
    const auto dividing = [&](auto work) {
      return with([work, is_unsure = is_unsure_](std::int32_t a, std::int32_t b) {
        return b > 0 ? work(a, b) : (*is_unsure = true, 0);
      });
    };
    switch (op) {
      case Operator::add: return checked(std::plus());
      case Operator::multiply: return checked(std::multiplies());
      case Operator::divide_whole: return dividing(std::divides());
      case Operator::modulo: return dividing(std::modulus());
      case Operator::bit_and: return with(std::bit_and());
      case Operator::bit_or: return with(std::bit_or());
      case Operator::bit_xor: return with(std::bit_xor());
      default: return checked(std::minus());
    }
  }

  static RealPart calculated(Operator op, RealPart left, RealPart right) {
    const Estimate a = left.shape, b = right.shape;
    const auto with = [&](auto work) { return combined<Rough>(std::move(left), std::move(right), work); };
    const auto *const first = std::get_if<SingleLeaf>(&left.code), *const second =
                                                                       std::get_if<SingleLeaf>(&right.code);
    switch (op) {
      case Operator::add:
        return {with([](Rough x, Rough y) { return rough_of(shaped(x).plus(shaped(y))); }), a.plus(b)};
      case Operator::subtract:
        return {with([](Rough x, Rough y) { return rough_of(shaped(x).plus(shaped(y).negated())); }),
                a.plus(b)};
      case Operator::divide:
        return {with([](Rough x, Rough y) { return rough_of(shaped(x).over_single(y.value)); }),
                a.over_single(1)};
      default:
        if (first != nullptr && second != nullptr) return {ProductLeaf{*first, *second}, a.times(b)};
        return {with([](Rough x, Rough y) { return rough_of(shaped(x).times(shaped(y))); }), a.times(b)};
    }
  }

  const Context& context_;
  bool* is_unsure_;
};

bool has_shortcut(const Expr& expr) { return is_operation(expr.ungrouped()) && is_plain_arithmetic(expr); }

}  // namespace

std::optional<WholeShortcut> WholeShortcut::of(const Context& context, const Expr& expr, Whole& general,
                                               Type::Kind must_fit) {
  if (!has_shortcut(expr)) return std::nullopt;
  WholePart part = ShortcutCompiler(context).whole(expr);
  WholeShortcut shortcut(context, std::move(general));
  shortcut.code_ = as_closure<std::int32_t>(std::move(part.code));
  shortcut.is_long_ = part.is_long && must_fit != Type::Integer;
  return shortcut;
}

std::optional<SingleShortcut> SingleShortcut::of(const Context& context, const Expr& expr, Real& general) {
  if (!has_shortcut(expr)) return std::nullopt;
  RealPart part = ShortcutCompiler(context).real(expr);
  SingleShortcut shortcut(context, std::move(general));
  shortcut.code_ = as_closure<Rough>(std::move(part.code));
  shortcut.shape_ = part.shape;
  return shortcut;
}

}  // namespace retrace::interpreter
