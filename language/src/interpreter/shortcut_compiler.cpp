#include "interpreter/shortcut_compiler.hpp"

#include <algorithm>
#include <bit>

namespace retrace::interpreter {
namespace {

namespace cost = qb::detail::value_cost;
using qb::detail::Estimate;

constexpr std::uintptr_t no_base = 0;

bool is_constant(const Expr& expr) {
  return expr.is_literal || expr.form == Expr::Number || expr.form == Expr::Constant;
}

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
      value.is_single() ? emit({Instruction::copy_single, value.single(), to})
                        : use(value, {.code = Instruction::store_single, .right = to});
    } else {
      const WholeSlot value = whole(source);
      made_.cycles += cost::store_whole;
      emit(on(Instruction::store_whole, value, {place(target)}, target.type.kind == Type::Long));
    }
    return std::move(made_);
  }

  Shortcut test(const Expr& condition) {
    emit(on(Instruction::test, whole(condition)));
    made_.cycles += cost::test_whole;
    return std::move(made_);
  }

 private:
  static Slot fixed(const void* address) { return {&no_base, reinterpret_cast<std::uintptr_t>(address)}; }
  void* new_room() { return &image_.constants.emplace_back(); }
  template <class T>
  Slot constant(T value) {
    return fixed(new (new_room()) T(value));
  }

  static Instruction on(Instruction::Code code, WholeSlot left, WholeSlot right = {}, bool is_long = false) {
    return {code, left.slot, right.slot, left.is_long, right.is_long, is_long};
  }

  /// Gives the place of its result.
  void* emit(Instruction instruction) {
    instruction.result = instruction.code < Instruction::store_whole ? new_room() : nullptr;
    return made_.instructions.emplace_back(instruction).result;
  }

  void* use(const Chain& chain, Instruction user) {
    made_.instructions.insert(made_.instructions.end(), chain.instructions.begin(), chain.instructions.end());
    user.shape = chain.shape;
    return emit(user);
  }

  Slot found_by(const Instruction& finder) { return {static_cast<std::uintptr_t*>(emit(finder)), 0}; }

  Slot place(const Symbol& variable) {
    const std::size_t offset = image_.offsets.at(&variable);
    const Slot local{&image_.locals_base, offset};
    if (variable.role == Symbol::Parameter) return found_by({Instruction::find_parameter, local});
    return variable.outlives_calls() ? fixed(image_.globals->data() + offset) : local;
  }

  Slot place(const Expr& lvalue) {
    if (lvalue.form == Expr::Variable) return place(*lvalue.symbol);
    if (lvalue.form == Expr::Field) {
      const Slot record = place(lvalue.args[0]);
      return {record.base, record.offset + lvalue.symbol->offset};
    }
    const bool is_line = lvalue.args.size() == 1;
    Instruction finder = is_line
                             ? on(Instruction::find_in_line, whole(lvalue.args[0]))
                             : on(Instruction::find_in_table, whole(lvalue.args[0]), whole(lvalue.args[1]));
    finder.array = place(*lvalue.symbol);
    made_.cycles += is_line ? cost::one_subscript : cost::many_subscripts + 2 * cost::each_subscript;
    return found_by(finder);
  }

  WholeSlot whole(const Expr& given) {
    const Expr& expr = given.ungrouped();
    if (!expr.type.is_whole()) {
      made_.cycles += cost::real_to_whole;
      return {fixed(use(real(expr), {Instruction::round})), true};
    }
    if (is_operation(expr)) return is_relation(expr.op) ? compared(expr) : calculated(expr);
    // In the API, a literal such as &HFFFF is the result of an operation.
    if (expr.form != Expr::Number || expr.is_literal) made_.cycles += cost::load_whole;
    return {is_constant(expr) ? constant(qb::Long(expr.value.value_or(0))) : place(expr),
            expr.type.kind == Type::Long};
  }

  // A result is stored as a LONG. If it fits an INTEGER, its first two bytes are that.
  WholeSlot calculated(const Expr& expr) {
    // The negative of x is 0 - x, and NOT x is -1 - x.
    const WholeSlot left = expr.form == Expr::Binary
                               ? whole(expr.args[0])
                               : WholeSlot{constant(expr.op == Operator::negate ? 0 : -1)};
    const WholeSlot right = whole(expr.args.back());
    const bool is_long = left.is_long || right.is_long;
    const auto with = [&](Instruction::Code code, int long_cost) {
      made_.cycles += is_long ? long_cost : cost::whole_step;
      return WholeSlot{fixed(emit(on(code, left, right, is_long))), is_long};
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
    const auto truth_of = [sign = spelling(relation.op)](char part) -> std::int8_t {
      return sign.find(part) != sign.npos ? -1 : 0;
    };
    const std::array outcomes{truth_of('<'), truth_of('='), truth_of('>')};
    made_.cycles += cost::load_whole;
    if (first.type.is_whole() && second.type.is_whole()) {
      Instruction compare = on(Instruction::compare, whole(first), whole(second));
      compare.outcomes = outcomes;
      made_.cycles +=
          compare.is_left_long || compare.is_right_long ? cost::long_compare : cost::whole_compare;
      return {fixed(emit(compare))};
    }
    made_.cycles += cost::real_compare;
    const Chain left = real(first), right = real(second);
    const Slot other = right.is_single() ? right.single() : constant(0.0F);
    return {fixed(use(right.is_single() ? left : sum(left, right, true),
                      {.code = Instruction::compare_real, .left = other, .outcomes = outcomes}))};
  }

  static Chain single(Slot slot, int digits) {
    return {{{Instruction::load, slot}}, Estimate::of_single(1, digits)};
  }

  Chain real(const Expr& given) {
    const Expr& expr = given.ungrouped();
    if (expr.type.is_whole()) {
      const WholeSlot number = whole(expr);
      made_.cycles += cost::whole_to_real;
      if (!is_constant(expr)) return single(fixed(emit(on(Instruction::to_single, number))), 16);
      const std::int32_t value = number.slot.as<qb::Long>().value();
      return single(constant(static_cast<float>(value)),
                    static_cast<int>(std::bit_width(static_cast<unsigned>(std::abs(value)))));
    }
    if (!is_operation(expr)) {
      made_.cycles += cost::load_single;
      return single(is_constant(expr) ? constant(qb::Single(expr.value.value_or(0))) : place(expr), 24);
    }
    const Chain left = real(expr.args[0]), right = expr.form == Expr::Binary ? real(expr.args[1]) : Chain();
    switch (expr.op) {
      case Operator::negate: made_.cycles += cost::real_negate; return negated(left);
      case Operator::add: made_.cycles += cost::real_add; return sum(left, right, false);
      case Operator::subtract: made_.cycles += cost::real_subtract; return sum(left, right, true);
      case Operator::multiply: made_.cycles += cost::single_multiply; return product(left, right);
      default:
        made_.cycles += cost::real_divide;
        return then(left, {Instruction::over, right.single()}, left.shape.over_single(1));
    }
  }

  static Chain then(Chain chain, const Instruction& instruction, Estimate shape) {
    chain.instructions.push_back(instruction);
    return {std::move(chain.instructions), shape};
  }

  Instruction on_saved(Instruction::Code code, const Chain& operand) {
    const Instruction user{code, constant(0.0), constant(0.0)};
    use(operand, {Instruction::save, user.left, user.right});
    return user;
  }

  Chain negated(const Chain& chain) {
    return then(chain, {Instruction::times, constant(-1.0F)}, chain.shape);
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
      return {{{Instruction::load_product, left.single(), right.single()}}, shape};
    if (left.is_single()) return then(right, {Instruction::times, left.single()}, shape);
    return then(left,
                right.is_single() ? Instruction{Instruction::times, right.single()}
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
