#include "porter/write/expressions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

#include "porter/write/literals.hpp"

namespace retrace::porter {
namespace {

std::string cpp_word(Word word) {
  if (word == Word::comma) return "COMMA";
  if (word == Word::semicolon) return "SEMI";
  std::string text(spelling(word));
  if (text.starts_with("LOCK ")) text.insert(4, "ED");  // LOCK is a statement too
  std::replace(text.begin(), text.end(), ' ', '_');
  return text;
}

Operator opposite_operator(Operator op) {
  using enum Operator;
  for (const auto& [a, b] :
       {std::pair{equal, unequal}, {less, at_least}, {greater, at_most}, {bit_and, bit_or}}) {
    if (op == a || op == b) return op == a ? b : a;
  }
  return none;
}

}  // namespace

std::string cpp_type(const Type& type, const Names& names) {
  if (type.record != nullptr) return names(*type.record);
  return type.length > 0 ? fmt::format("FixedString<{}>", type.length) : cpp_type(type.kind);
}

std::string cpp_call(std::string_view name, const std::vector<std::string>& arguments) {
  return fmt::format("{}({})", name, join(arguments));
}

std::string in_lambda(const std::vector<std::string>& steps, const std::string& expression,
                      std::string_view returns) {
  if (steps.empty()) return expression;
  return fmt::format("[&]{}{} {{ {}; return {}; }}()", returns.empty() ? "" : "() -> ", returns,
                     join(steps, "; "), expression);
}

std::string Expressions::value(const Expr& expr) { return bare(expr).code; }

std::vector<std::string> Expressions::values(std::span<const Expr> list) {
  std::vector<std::string> texts;
  for (const Expr& expr : list) texts.push_back(value(expr));
  return texts;
}

std::string Expressions::test(const Expr& expr, bool negated) {
  if (negated && has_opposite(expr)) return opposite_of(expr).code;
  const Text text = bare(expr, true);
  return negated ? '!' + within(primary, text) : text.code;
}

std::string Expressions::item(const Expr& expr) { return within(sum, write(expr)); }

// The module's constants need no AS_CONSTANT, because they are evaluated before the clock starts.
std::string Expressions::constant(const Expr& expr) {
  return procedure_ != nullptr && needs_working_out(expr) ? cpp_call("AS_CONSTANT", {value(expr)})
                                                          : value(expr);
}

std::string Expressions::bounds(const Expr& array) {
  std::vector<std::string> texts;
  for (const Expr& bound : array.args) {
    std::vector<std::string> ends;
    if (bound.form != Expr::Range && plan_.program.option_base == 1) ends.emplace_back("1");
    for (const Expr& end : bound.form == Expr::Range ? std::span(bound.args) : std::span(&bound, 1))
      ends.push_back(array.symbol->dynamic ? value(end) : constant(end));
    texts.push_back(ends.size() == 1 ? ends[0]
                                     : fmt::format("{}{{{}}}", texts.size() < 4 ? "" : "Bounds", join(ends)));
  }
  return join(texts);
}

// A string result must not be returned as the variable itself. That would hold its share of the string space
// for as long as C++ keeps the temporary.
std::string Expressions::result() const {
  const std::string& name = plan_.names(*procedure_->result);
  return plan_.options.with_lines && procedure_->type.kind == Type::String ? cpp_call("String", {name})
                                                                           : name;
}

std::string Expressions::in_module(const std::string& name) const {
  const bool outside =
      plan_.names.nested_module && procedure_ != nullptr && procedure_->kind != Procedure::DefFn;
  return outside ? "main_module::" + name : name;
}

std::string Expressions::self_contained(const std::string& expression, std::string_view returns) {
  return in_lambda(take_hoisted(), expression, returns);
}

/// Writes the expression without parentheses around the whole.
Expressions::Text Expressions::bare(const Expr& expr, bool typed) {
  const bool is_marked = plan_.ordering.hoisted(expr) || plan_.ordering.checked(expr);
  return expr.form == Expr::Group && !is_marked ? bare(expr.args[0], typed) : write(expr, typed);
}

Expressions::Text Expressions::write(const Expr& expr, bool typed) {
  const Ordering& ordering = plan_.ordering;
  const bool is_hoisted = ordering.hoisted(expr), is_checked = ordering.checked(expr);
  const bool is_kept = is_hoisted && ordering.is_by_reference(expr);
  const bool is_argument = is_hoisted || is_checked;
  Text text = is_argument && expr.form == Expr::Group ? bare(expr.args[0], true)
                                                      : in_place(expr, typed || is_argument);
  if (is_checked) text = {fmt::format("MUST_FIT<{}>({})", cpp_type(expr.must_fit), text.code)};
  if (is_kept || ordering.copied_back(expr)) {
    const Symbol& variable = *expr.root().symbol;
    std::vector<std::string> arguments{text.code};
    if (is_kept || (variable.is_array && variable.dim == nullptr)) arguments.push_back(plan_.names(variable));
    text = {cpp_call(is_kept ? "KEEP_PLACE" : "BYREF", arguments)};
  }
  if (!is_hoisted) return text;
  const std::string name = plan_.names.unused("t", next_temporary_);
  const char* type = ordering.copied_back(expr)                   ? "auto"
                     : expr.type.kind == Type::String && !is_kept ? "const String"
                                                                  : "const auto";
  hoisted_.push_back(fmt::format("{} {} = {}", type, name, text.code));
  return is_kept ? Text{'*' + name, prefix} : Text{name};
}

Expressions::Text Expressions::in_place(const Expr& expr, bool typed) {
  if (expr.form == Expr::Number || (expr.form == Expr::Unary && expr.is_literal)) {
    const std::string text = number_literal(expr, typed);
    return {text, text.starts_with('-') ? prefix : primary};
  }
  switch (expr.form) {
    case Expr::Word: return {word(expr)};
    case Expr::Mode: return {join(values(expr.args), " | "), bit_or};
    case Expr::String:
      return {typed ? cpp_call("String", {string_literal(expr.text)}) : string_literal(expr.text)};
    case Expr::Constant:
    case Expr::Variable:
    case Expr::WholeArray: return {plan_.names(*expr.symbol)};
    case Expr::Element: return {cpp_call(plan_.names(*expr.symbol), values(expr.args))};
    case Expr::Field: return {write(expr.args[0]).code + '.' + plan_.names(*expr.symbol)};
    case Expr::Call: return {function_call(expr)};
    case Expr::Builtin: return {cpp_call(api_name(*expr.builtin), values(expr.args))};
    case Expr::Unary:
      return {cpp_operator(expr.op).code + within(primary, write(expr.args[0], true)), prefix};
    case Expr::Binary: return binary(expr);
    case Expr::Group: return {within(primary, write(expr.args[0], typed))};
    case Expr::Point: {
      const std::string point = '{' + join(values(expr.args)) + '}';
      return {expr.word == Word::step ? cpp_call("STEP", {point}) : point};
    }
    case Expr::Range: return {cpp_call("TO", values(expr.args))};
    case Expr::Is: return {fmt::format("IS {} {}", cpp_operator(expr.op).code, item(expr.args[0])), relation};
    default: return {"_"};
  }
}

std::string Expressions::word(const Expr& expr) {
  const std::string text = cpp_word(expr.word);
  if (!expr.args.empty()) return cpp_call(text, {self_contained(value(expr.args[0]))});
  return plan_.names.taken.contains(text) ? "qb::" + text : text;
}

/// An operator that is a function in C++ has the level `primary`.
Expressions::Text Expressions::cpp_operator(Operator op) {
  const std::string same(spelling(op));
  switch (op) {
    case Operator::power: return {"POW"};
    case Operator::divide_whole: return {"IDIV"};
    case Operator::equivalent:
    case Operator::implies: return {same};
    case Operator::negate: return {same, prefix};
    case Operator::bit_not: return {"~", prefix};
    case Operator::multiply:
    case Operator::divide: return {same, product};
    case Operator::modulo: return {"%", product};
    case Operator::add:
    case Operator::subtract: return {same, sum};
    case Operator::equal: return {"==", equality};
    case Operator::unequal: return {"!=", equality};
    case Operator::bit_and: return {"&", bit_and};
    case Operator::bit_xor: return {"^", bit_xor};
    case Operator::bit_or: return {"|", bit_or};
    default: return {same, relation};
  }
}

std::string Expressions::within(Level limit, const Text& text) {
  static constexpr Level tightest_first[] = {primary,  prefix,   product, sum,     shift,
                                             relation, equality, bit_and, bit_xor, bit_or};
  const auto rank = [](Level level) { return std::ranges::find(tightest_first, level) - tightest_first; };
  return rank(text.level) <= rank(limit) ? text.code : '(' + text.code + ')';
}

// Compilers warn of a & b + c and a < b == c, so these get more parentheses than they need.
Expressions::Level Expressions::loosest_operand_of(Level level) {
  switch (level) {
    case primary:
    case prefix: return primary;
    case sum: return product;
    case shift:
    case relation:
    case equality: return sum;
    default: return prefix;
  }
}

Expressions::Text Expressions::binary(const Expr& expr, bool opposite) {
  const auto [sign, level] = cpp_operator(opposite ? opposite_operator(expr.op) : expr.op);
  if (level == primary) return {cpp_call(sign, values(expr.args))};

  const bool turns_operands = opposite && !is_relation(expr.op);
  const Text left = turns_operands ? opposite_of(expr.args[0])
                                   : write(expr.args[0], is_plain(expr.args[0]) && is_plain(expr.args[1]));
  const Text right = turns_operands ? opposite_of(expr.args[1]) : write(expr.args[1]);
  const Level right_limit = loosest_operand_of(level);
  const bool chains = left.level == level && level != relation && level != equality;
  return {fmt::format("{} {} {}", chains ? left.code : within(right_limit, left), sign,
                      within(right_limit, right)),
          level};
}

/// Each argument is written with its type, since the machine code depends on its size.
std::string Expressions::machine_code_call(const Expr& call) {
  std::vector<std::string> arguments;
  for (const Expr& arg : call.args) {
    const Type::Kind kind = call.procedure->parameters[arguments.size()]->type.kind;
    std::string text = value(arg);
    if (arg.form == Expr::WholeArray) {
      text = cpp_call("DESCRIPTOR", {text});
    } else if (arg.prefix == Expr::Prefix::byval) {
      text = fmt::format("BYVAL<{}>({})", cpp_type(kind), text);
    } else if (&arg == &call.args.back() ? !arg.type.is_whole() : arg.passing == Expr::Passing::value) {
      text = cpp_call(cpp_type(kind), {text});
    }
    arguments.push_back(std::move(text));
  }
  return cpp_call("CALL_ABSOLUTE", arguments);
}

/// Whether the expression consists of comparisons, so that it can be negated by reversing them, at the same
/// cost in time.
bool Expressions::has_opposite(const Expr& expr) const {
  const Expr& inner = expr.ungrouped();
  if (inner.form != Expr::Binary || plan_.ordering.hoisted(expr) || plan_.ordering.hoisted(inner))
    return false;
  if (inner.op == Operator::bit_and || inner.op == Operator::bit_or)
    return has_opposite(inner.args[0]) && has_opposite(inner.args[1]);
  // With a NaN, both a < b and a >= b are false, so reversing a real comparison is not always exact.
  const bool is_ordered = inner.args[0].type.kind == Type::String ||
                          (inner.args[0].type.is_whole() && inner.args[1].type.is_whole());
  return is_relation(inner.op) && (inner.op == Operator::equal || inner.op == Operator::unequal ||
                                   is_ordered || !plan_.options.with_lines);
}

Expressions::Text Expressions::opposite_of(const Expr& expr) { return binary(expr.ungrouped(), true); }

/// BASIC passes an expression, or a variable in parentheses, by value. In C++ `(a)` is still the variable, so
/// it must be kept from binding to a reference.
std::string Expressions::argument(const Expr& arg, const Symbol& parameter) {
  std::string text = value(arg);
  if (arg.passing != Expr::Passing::value || plan_.parameters.by_value(parameter)) return text;
  const std::string type = cpp_type(parameter.type, plan_.names);
  const Expr& inner = arg.ungrouped();
  if (!plan_.effects.written(parameter)) return inner.is_lvalue() ? cpp_call(type, {text}) : text;
  if (!plan_.parameters.overloads.contains(parameter.owner)) return fmt::format("BYVAL<{}>({})", type, text);
  const bool has_name = inner.is_lvalue() || inner.form == Expr::Constant || plan_.ordering.hoisted(arg) ||
                        plan_.ordering.hoisted(inner);
  return has_name ? cpp_call(type, {text}) : text;
}

std::string Expressions::callee_name(const Procedure& callee) const {
  const std::string& name = plan_.names(callee);
  // With an Array argument, argument-dependent lookup also finds the lower-case functions of qb::detail.
  const bool takes_array = std::ranges::any_of(callee.parameters, &Symbol::is_array);
  return takes_array && std::ranges::none_of(name, is_upper) ? "program::" + name : name;
}

std::string Expressions::sub_call(const Expr& call) {
  if (call.procedure->is_machine_code) return machine_code_call(call);
  std::vector<std::string> arguments;
  for (std::size_t i = 0; i < call.args.size(); ++i)
    arguments.push_back(argument(call.args[i], *call.procedure->parameters[i]));
  return cpp_call(callee_name(*call.procedure), arguments);
}

/// A named copy is written back when its C++ block ends, so the block must end right after the call.
std::string Expressions::function_call(const Expr& call) {
  const auto is_named_copy = [&](const Expr& arg) {
    return plan_.ordering.hoisted(arg) && plan_.ordering.copied_back(arg);
  };
  if (std::ranges::none_of(call.args, is_named_copy)) return sub_call(call);
  auto earlier = take_hoisted();
  std::string text = self_contained(sub_call(call));
  hoisted_ = std::move(earlier);
  return text;
}

}  // namespace retrace::porter
