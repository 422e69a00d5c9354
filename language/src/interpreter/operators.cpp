#include "interpreter/operators.hpp"

#include "interpreter/expressions.hpp"

namespace retrace::interpreter {
namespace {

template <class Operand>
class Operands {
 public:
  Operands(const Context& context, const Expr& operation, Operand (*compile_one)(const Context&, const Expr&))
      : kind_(operation.type.kind), left_(compile_one(context, operation.args[0])) {
    if (operation.form == Expr::Binary) right_ = compile_one(context, operation.args[1]);
  }

  template <class Work>
  Compiled unary(Work work) {
    return compiled([work, only = std::move(left_)](Locals locals) { return work(only(locals)); }, kind_);
  }

  template <class Work>
  Compiled binary(Work work) {
    // A direct operand cannot fail or read the clock, so both can be charged for at once.
    if constexpr (std::is_same_v<Operand, Whole>) {
      const auto with_direct = [&]<class T>(DirectOperand<T> right) {
        return compiled(
            [work, left = std::move(left_), right, loads = left_.load + right_.load](Locals locals) {
              const auto first = left.uncharged(locals);
              const qb::WholeResult second{right.value(locals), T::type == qb::Type::Long};
              charge(loads);
              return work(first, second);
            },
            kind_);
      };
      if (right_.direct) return with_direct(right_.direct);
      if (right_.direct_long) return with_direct(right_.direct_long);
    }
    auto both = [work, left = std::move(left_), right = std::move(right_)](Locals locals) {
      const auto first = left(locals);
      return work(first, right(locals));
    };
    return compiled(std::move(both), kind_);
  }

 private:
  Type::Kind kind_;
  Operand left_, right_;
};

// Gives an operand in the form that the API's operators take: a string as a Text, and a number unchanged.
qb::Text operand(const TextValue& text) { return text; }
const auto& operand(const auto& number) { return number; }

/// The operators that work on strings as well as on numbers.
template <class Operand>
Compiled add_or_compare(Operands<Operand> operands, Operator op) {
  switch (op) {
    case Operator::equal: return operands.binary([](auto& a, auto&& b) { return operand(a) == operand(b); });
    case Operator::unequal:
      return operands.binary([](auto& a, auto&& b) { return operand(a) != operand(b); });
    case Operator::less: return operands.binary([](auto& a, auto&& b) { return operand(a) < operand(b); });
    case Operator::greater: return operands.binary([](auto& a, auto&& b) { return operand(a) > operand(b); });
    case Operator::at_most:
      return operands.binary([](auto& a, auto&& b) { return operand(a) <= operand(b); });
    case Operator::at_least:
      return operands.binary([](auto& a, auto&& b) { return operand(a) >= operand(b); });
    default: return operands.binary([](auto& a, auto&& b) { return operand(a) + operand(b); });
  }
}

template <class Operand>
Compiled arithmetic(Operands<Operand> operands, Operator op) {
  switch (op) {
    case Operator::negate: return operands.unary([](auto a) { return -a; });
    case Operator::subtract: return operands.binary([](auto a, auto b) { return a - b; });
    default: return add_or_compare(std::move(operands), op);
  }
}

Compiled on_whole_numbers(Operands<Whole> operands, Operator op) {
  switch (op) {
    case Operator::bit_not: return operands.unary([](auto a) { return ~a; });
    case Operator::multiply: return operands.binary([](auto a, auto b) { return a * b; });
    case Operator::divide_whole: return operands.binary([](auto a, auto b) { return qb::IDIV(a, b); });
    case Operator::modulo: return operands.binary([](auto a, auto b) { return a % b; });
    case Operator::bit_and: return operands.binary([](auto a, auto b) { return a & b; });
    case Operator::bit_or: return operands.binary([](auto a, auto b) { return a | b; });
    case Operator::bit_xor: return operands.binary([](auto a, auto b) { return a ^ b; });
    case Operator::equivalent: return operands.binary([](auto a, auto b) { return qb::EQV(a, b); });
    case Operator::implies: return operands.binary([](auto a, auto b) { return qb::IMP(a, b); });
    default: return arithmetic(std::move(operands), op);
  }
}

Compiled on_real_numbers(Operands<Real> operands, Operator op) {
  switch (op) {
    case Operator::multiply: return operands.binary([](auto a, auto b) { return a * b; });
    case Operator::divide: return operands.binary([](auto a, auto b) { return a / b; });
    case Operator::power: return operands.binary([](auto a, auto b) { return qb::POW(a, b); });
    default: return arithmetic(std::move(operands), op);
  }
}

}  // namespace

int outcomes_of(Operator relation) {
  using enum qb::detail::Order;
  const std::string_view sign = spelling(relation);
  const auto if_it_has = [&](char part, int outcome) { return sign.find(part) != sign.npos ? outcome : 0; };
  return if_it_has('<', below) | if_it_has('=', same) | if_it_has('>', above);
}

Compiled compile_operator(const Context& context, const Expr& operation) {
  const Type &left = operation.args.front().type, &right = operation.args.back().type;
  if (left.kind == Type::String)
    return add_or_compare<Text>({context, operation, compile_text}, operation.op);
  const bool is_whole =
      is_relation(operation.op) ? left.is_whole() && right.is_whole() : operation.type.is_whole();
  return is_whole ? on_whole_numbers({context, operation, compile_whole}, operation.op)
                  : on_real_numbers({context, operation, compile_real}, operation.op);
}

}  // namespace retrace::interpreter
