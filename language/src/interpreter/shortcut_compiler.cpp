#include "interpreter/shortcut_compiler.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "interpreter/operators.hpp"

namespace retrace::interpreter {
namespace {

namespace cost = qb::detail::value_cost;
using qb::detail::Estimate;

constexpr Register no_base = 0;

bool is_constant(const Expr& expr) {
  return expr.is_literal || expr.form == Expr::Number || expr.form == Expr::Constant;
}

std::int32_t whole_value(const Expr& constant) { return qb::Long(constant.value.value_or(0)).value(); }

bool is_operation(const Expr& expr) {
  return !is_constant(expr) && (expr.form == Expr::Unary || expr.form == Expr::Binary);
}

/// DOUBLEs are left out, since an estimate seldom decides one. So is a LONG among reals, which makes a
/// DOUBLE.
bool is_plain(const Expr& given) {
  const Expr& expr = given.ungrouped();
  if (!expr.type.is_whole() && expr.type.kind != Type::Single) return false;
  if (is_constant(expr)) return true;
  if (expr.is_lvalue())
    return expr.root().args.size() <= 2 && std::ranges::all_of(expr.root().args, is_plain);
  if (!is_operation(expr) || !std::ranges::all_of(expr.args, is_plain)) return false;
  const Expr &first = expr.args[0], &last = expr.args.back().ungrouped();
  if (is_relation(expr.op) && first.type.is_whole() != last.type.is_whole())
    return first.type.kind != Type::Long && last.type.kind != Type::Long;
  // An Estimate bounds a quotient only if the divisor is exactly a SINGLE.
  if (expr.op == Operator::divide) return last.type.is_whole() || !is_operation(last);
  return expr.op != Operator::power && expr.op != Operator::equivalent && expr.op != Operator::implies;
}

struct WholeSlot {
  Slot slot;
  bool is_long = false;
};

/// Instructions that will leave a result in the accumulator. They are held back until all their operands are
/// there, since working those out may need the accumulator too.
struct Chain {
  std::vector<Instruction> instructions;
  Estimate shape;

  bool is_single() const { return instructions.size() == 1 && instructions[0].code == Instruction::load; }
  Slot single() const { return instructions[0].left; }
};

class ShortcutCompiler {
 public:
  explicit ShortcutCompiler(ProgramImage& image) : image_(image) { made_.locals_base = &image.locals_base; }

  Shortcut assignment(const Expr& target, const Expr& source) {
    if (target.type.kind == Type::Single) {
      const Chain value = real(source);
      made_.cycles += cost::store_single;
      const Slot to = place(target);
      add(value.is_single() ? on(Instruction::copy_single, value.single(), to)
                            : after(value, on(Instruction::store_single, {}, to)));
    } else {
      const WholeSlot value = whole(source);
      made_.cycles += cost::store_whole;
      add(on_whole(Instruction::store_whole, value, {place(target)}, target.type.kind == Type::Long));
    }
    return std::move(made_);
  }

  Shortcut test(const Expr& condition) {
    add(on_whole(Instruction::test, whole(condition)));
    made_.cycles += cost::test_whole;
    return std::move(made_);
  }

 private:
  static Slot fixed(const void* address) { return {&no_base, reinterpret_cast<std::uintptr_t>(address)}; }
  Slot constant(auto value) {
    return fixed(std::memcpy(&image_.registers.emplace_back(), &value, sizeof value));
  }

  static Instruction on(Instruction::Code code, Slot left = {}, Slot right = {}) {
    return {.code = code, .left = left, .right = right};
  }
  static Instruction on_whole(Instruction::Code code, WholeSlot left, WholeSlot right = {},
                              bool is_long = false) {
    return {code, left.is_long, right.is_long, is_long, {}, false, 0, left.slot, right.slot};
  }

  void add(const Instruction& instruction) { made_.instructions.push_back(instruction); }

  const Register* result_of(Instruction instruction) {
    instruction.result = &image_.registers.emplace_back();
    add(instruction);
    return instruction.result;
  }

  /// Adds the chain, and prepares the instruction that is to use its result.
  Instruction after(const Chain& chain, Instruction user) {
    for (const Instruction& each : chain.instructions) add(each);
    user.roundings = chain.shape.roundings;
    user.is_nearest = chain.shape.is_nearest;
    return user;
  }

  Slot place(const Symbol& variable) {
    const std::size_t offset = image_.offsets.at(&variable);
    const Slot local{&image_.locals_base, offset};
    if (variable.role == Symbol::Parameter) return {result_of(on(Instruction::find_parameter, local))};
    return variable.outlives_calls() ? fixed(image_.globals->data() + offset) : local;
  }

  Slot place(const Expr& lvalue) {
    if (lvalue.form == Expr::Variable) return place(*lvalue.symbol);
    if (lvalue.form == Expr::Field) {
      const Slot record = place(lvalue.args[0]);
      return {record.base, record.offset + lvalue.symbol->offset};
    }
    const bool is_line = lvalue.args.size() == 1;
    Instruction finder =
        is_line ? on_whole(Instruction::find_in_line, whole(lvalue.args[0]))
                : on_whole(Instruction::find_in_table, whole(lvalue.args[0]), whole(lvalue.args[1]));
    finder.array = place(*lvalue.symbol);
    made_.cycles += is_line ? cost::one_subscript : cost::many_subscripts + 2 * cost::each_subscript;
    return {result_of(finder)};
  }

  WholeSlot whole(const Expr& given) {
    const Expr& expr = given.ungrouped();
    if (!expr.type.is_whole()) {
      made_.cycles += cost::real_to_whole;
      return {fixed(result_of(after(real(expr), on(Instruction::round)))), true};
    }
    if (is_operation(expr)) return is_relation(expr.op) ? compared(expr) : calculated(expr);
    // In the API, a literal such as &HFFFF is the result of an operation.
    if (expr.form != Expr::Number || expr.is_literal) made_.cycles += cost::load_whole;
    return {is_constant(expr) ? constant(whole_value(expr)) : place(expr), expr.type.kind == Type::Long};
  }

  WholeSlot calculated(const Expr& expr) {
    // The negative of x is 0 - x, and NOT x is -1 - x.
    const WholeSlot left = expr.form == Expr::Binary
                               ? whole(expr.args[0])
                               : WholeSlot{constant(expr.op == Operator::negate ? 0 : -1)};
    const WholeSlot right = whole(expr.args.back());
    const bool is_long = left.is_long || right.is_long;
    const auto with = [&](Instruction::Code code, int long_cost) {
      made_.cycles += is_long ? long_cost : cost::whole_step;
      return WholeSlot{fixed(result_of(on_whole(code, left, right, is_long))), is_long};
    };
    switch (expr.op) {
      case Operator::add: return with(Instruction::add, cost::long_add);
      case Operator::multiply: return with(Instruction::multiply, cost::long_multiply);
      case Operator::divide_whole: return with(Instruction::divide, cost::long_divide);
      case Operator::modulo: return with(Instruction::modulo, cost::long_divide);
      case Operator::bit_and: return with(Instruction::bit_and, cost::long_add);
      case Operator::bit_or: return with(Instruction::bit_or, cost::long_add);
      case Operator::bit_xor: return with(Instruction::bit_xor, cost::long_add);
      default: return with(Instruction::subtract, cost::long_add);
    }
  }

  WholeSlot compared(const Expr& relation) {
    const Expr &first = relation.args[0], &second = relation.args[1];
    const auto outcomes = static_cast<std::uint8_t>(outcomes_of(relation.op));
    made_.cycles += cost::load_whole;
    if (first.type.is_whole() && second.type.is_whole()) {
      Instruction compare = on_whole(Instruction::compare, whole(first), whole(second));
      compare.outcomes = outcomes;
      made_.cycles +=
          compare.is_left_long || compare.is_right_long ? cost::long_compare : cost::whole_compare;
      return {fixed(result_of(compare))};
    }
    made_.cycles += cost::real_compare;
    const Chain left = real(first), right = real(second);
    Instruction compare = on(Instruction::compare_real, right.is_single() ? right.single() : constant(0.0F));
    compare.outcomes = outcomes;
    return {fixed(result_of(after(right.is_single() ? left : sum(left, right, true), compare)))};
  }

  static Chain single(Slot slot, int digits) {
    return {{on(Instruction::load, slot)}, Estimate::of_single(1, digits)};
  }

  Chain real(const Expr& given) {
    const Expr& expr = given.ungrouped();
    if (expr.type.is_whole()) {
      const WholeSlot number = whole(expr);
      made_.cycles += cost::whole_to_real;
      if (!is_constant(expr)) return single(fixed(result_of(on_whole(Instruction::to_single, number))), 16);
      const std::int32_t value = whole_value(expr);
      return single(constant(static_cast<float>(value)),
                    static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(value)))));
    }
    if (!is_operation(expr)) {
      made_.cycles += cost::load_single;
      return single(is_constant(expr) ? constant(static_cast<float>(expr.value.value_or(0))) : place(expr),
                    24);
    }
    const Chain left = real(expr.args[0]), right = expr.form == Expr::Binary ? real(expr.args[1]) : Chain();
    switch (expr.op) {
      case Operator::negate: made_.cycles += cost::real_negate; return negated(left);
      case Operator::add: made_.cycles += cost::real_add; return sum(left, right, false);
      case Operator::subtract: made_.cycles += cost::real_subtract; return sum(left, right, true);
      case Operator::multiply: made_.cycles += cost::single_multiply; return product(left, right);
      default:
        made_.cycles += cost::real_divide;
        return then(left, on(Instruction::over, right.single()), left.shape.over_single(1));
    }
  }

  static Chain then(Chain chain, const Instruction& instruction, Estimate shape) {
    chain.instructions.push_back(instruction);
    return {std::move(chain.instructions), shape};
  }

  Instruction on_saved(Instruction::Code code, const Chain& operand) {
    const Instruction user = on(code, constant(0.0), constant(0.0));
    add(after(operand, on(Instruction::save, user.left, user.right)));
    return user;
  }

  Chain negated(const Chain& chain) {
    return then(chain, on(Instruction::times, constant(-1.0F)), chain.shape);
  }

  Chain sum(const Chain& left, const Chain& right, bool subtracts) {
    const Estimate shape = left.shape.plus(right.shape);
    if (right.instructions.size() > 1)
      return then(left, on_saved(Instruction::plus_saved, subtracts ? negated(right) : right), shape);
    Instruction term = right.instructions[0];
    term.code = right.is_single() ? (subtracts ? Instruction::minus : Instruction::plus)
                                  : (subtracts ? Instruction::minus_product : Instruction::plus_product);
    return then(left, term, shape);
  }

  Chain product(const Chain& left, const Chain& right) {
    const Estimate shape = left.shape.times(right.shape);
    if (left.is_single() && right.is_single())
      return {{on(Instruction::load_product, left.single(), right.single())}, shape};
    if (left.is_single()) return then(right, on(Instruction::times, left.single()), shape);
    return then(left,
                right.is_single() ? on(Instruction::times, right.single())
                                  : on_saved(Instruction::times_saved, right),
                shape);
  }

  ProgramImage& image_;
  Shortcut made_;
};

}  // namespace

std::unique_ptr<Shortcut> compile_shortcut(const Context& context, const Statement& statement) {
  const std::vector<Expr>& args = statement.args;
  if (args.empty() || !std::ranges::all_of(args, is_plain)) return nullptr;
  ShortcutCompiler compiler(context.image);
  if (statement.kind != Statement::Assign)
    return args[0].type.is_whole() ? std::make_unique<Shortcut>(compiler.test(args[0])) : nullptr;
  if (args[0].type.kind == Type::Single && args[1].type.kind == Type::Long) return nullptr;
  return std::make_unique<Shortcut>(compiler.assignment(args[0], args[1]));
}

}  // namespace retrace::interpreter
