#include "expressions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>

#include "builtins.hpp"
#include "code.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

constexpr char own_suffix = '*';  // asks for the suffix of the literal's own type

std::string whole_literal(const Expr& number, char suffix) {
  const auto value = static_cast<long long>(number.value.value_or(0));
  const bool is_long = number.type.kind == Type::Long;
  std::string text = std::to_string(value);
  if (number.text[0] == '&') {
    text = (number.text[1] == 'H' ? "0x" : "0") + number.text.substr(2);
    if (value < 0) return text + "_h";
  }
  // A plain number is a LONG only by its size, and 32768 loses that once it is negated.
  if (is_long && (suffix != 0 || value <= 32768)) return text + "_l";
  return suffix == 0 ? text : text + (suffix == own_suffix ? "_i" : "_s");
}

std::string real_literal(const Expr& number, char suffix) {
  std::string text = number.value.value_or(0) < DBL_MIN ? "0" : number.text;
  std::replace(text.begin(), text.end(), 'D', 'E');
  if (text.find_first_of(".E") == text.npos) {
    text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    if (text.size() > 18 || (number.type.kind == Type::Double && suffix == 0)) text += ".0";
  }
  return text + (number.type.kind == Type::Single ? "_s" : suffix != 0 ? "_d" : "");
}

/// A C++ literal ends at its first NUL.
std::string string_literal(std::string_view text) {
  std::vector<std::string> parts;
  for (const auto part : split(text, '\0')) parts.push_back(cpp_string(part));
  return parts.size() == 1 ? parts[0] : '(' + join(parts, " + CHR(0) + ") + ')';
}

/// Whether C++ would see a plain int, double or character array, and apply its own operators.
bool is_plain(const Expr& expr) {
  if (expr.form == Expr::Group || (expr.form == Expr::Unary && expr.text == "-"))
    return is_plain(expr.args[0]);
  return expr.form == Expr::String || (expr.form == Expr::Number && expr.type.kind != Type::Single);
}

}  // namespace

std::string cpp_type(const Type& type) {
  constexpr std::string_view names[] = {"Integer", "Long", "Single", "Double", "String", "", "void"};
  if (type.record != nullptr) return type.record->cpp_name;
  return type.length > 0 ? fmt::format("FixedString<{}>", type.length) : std::string(names[type.kind]);
}

std::string Expressions::value(const Expr& expr) {
  std::string text = write(expr.hoisted ? expr : ungrouped(expr)).code;
  const Symbol* array = expr.root().form == Expr::Element ? expr.root().symbol : nullptr;
  if (expr.passing != Expr::CopyBack) return text;
  return array != nullptr && array->dim == nullptr ? fmt::format("BYREF({}, {})", text, array->cpp_name)
                                                   : "BYREF(" + text + ")";
}

std::vector<std::string> Expressions::values(std::span<const Expr> list) {
  std::vector<std::string> texts;
  for (const Expr& expr : list) texts.push_back(value(expr));
  return texts;
}

std::string Expressions::test(const Expr& expr, bool negated) {
  const Text text = write(expr.hoisted ? expr : ungrouped(expr), own_suffix);
  return negated ? '!' + within(primary, text) : text.code;
}

std::string Expressions::item(const Expr& expr) { return within(sum, write(expr)); }

std::string Expressions::bounds(const Expr& array, int option_base) {
  std::vector<std::string> texts;
  for (const Expr& bound : array.args) {
    auto ends = bound.form == Expr::Range ? values(bound.args) : std::vector{value(bound)};
    if (ends.size() == 1 && option_base == 1) ends.insert(ends.begin(), "1");
    texts.push_back(ends.size() == 1 ? ends[0]
                                     : fmt::format("{}{{{}}}", texts.size() < 4 ? "" : "Bounds", join(ends)));
  }
  return join(texts);
}

std::string Expressions::in_module(const std::string& name) const {
  const bool outside = names_.nested_module && procedure_ != nullptr && procedure_->kind != Procedure::DefFn;
  return outside ? "main_module::" + name : name;
}

std::string Expressions::self_contained(const std::string& expression) {
  if (hoisted_.empty()) return expression;
  return fmt::format("[&] {{ {}; return {}; }}()", join(take_hoisted(), "; "), expression);
}

Expressions::Text Expressions::write(const Expr& expr, char literal_suffix) {
  if (!expr.hoisted) return in_place(expr, literal_suffix);
  const std::string code = in_place(expr, 0).code;
  const std::string name = names_.unused("t", next_temporary_);
  hoisted_.push_back(
      fmt::format("const {} {} = {}", expr.type.kind == Type::String ? "String" : "auto", name, code));
  return {name};
}

Expressions::Text Expressions::in_place(const Expr& expr, char literal_suffix) {
  switch (expr.form) {
    case Expr::Word: return {word(expr)};
    case Expr::Number:
      return {expr.type.is_whole() ? whole_literal(expr, literal_suffix)
                                   : real_literal(expr, literal_suffix)};
    case Expr::String:
      return {literal_suffix != 0 ? "String(" + string_literal(expr.text) + ")" : string_literal(expr.text)};
    case Expr::Variable:
    case Expr::WholeArray: return {expr.symbol->cpp_name};
    case Expr::Element: return {fmt::format("{}({})", expr.symbol->cpp_name, join(values(expr.args)))};
    case Expr::Field: return {write(expr.args[0]).code + '.' + expr.symbol->cpp_name};
    case Expr::Call: return {call(expr)};
    case Expr::Builtin:
      if (expr.text == "POS" && !expr.args[0].type.is_number())
        return {"POS(LEN(" + value(expr.args[0]) + "))"};
      return {fmt::format("{}({})", expr.builtin->cpp, join(values(expr.args)))};
    case Expr::Unary: return unary(expr, literal_suffix);
    case Expr::Binary: return binary(expr);
    case Expr::Group: return {within(primary, write(expr.args[0], literal_suffix))};
    case Expr::Point:
      return {
          fmt::format(fmt::runtime(expr.text.empty() ? "{{{}}}" : "STEP({{{}}})"), join(values(expr.args)))};
    case Expr::Range: return {fmt::format("TO({})", join(values(expr.args)))};
    case Expr::Is: {
      const std::string sign = expr.text == "=" ? "==" : expr.text == "<>" ? "!=" : expr.text;
      return {fmt::format("IS {} {}", sign, item(expr.args[0])), relation};
    }
    default: return {"_"};
  }
}

std::string Expressions::word(const Expr& expr) {
  if (!expr.args.empty()) return fmt::format("{}({})", expr.text, value(expr.args[0]));
  return names_.taken.contains(expr.text) ? "qb::" + expr.text : expr.text;
}

Expressions::Text Expressions::unary(const Expr& expr, char literal_suffix) {
  const bool negation = expr.text == "-";
  const Text operand = write(expr.args[0], negation ? literal_suffix : own_suffix);
  return {(negation ? '-' : '~') + within(primary, operand), prefix};
}

Expressions::Text Expressions::binary(const Expr& expr) {
  static const std::unordered_map<std::string_view, Text> operators = {
      {"^", {"POW"}},           {"\\", {"IDIV"}},        {"EQV", {"EQV"}},         {"IMP", {"IMP"}},
      {"*", {"*", product}},    {"/", {"/", product}},   {"MOD", {"%", product}},  {"+", {"+", sum}},
      {"-", {"-", sum}},        {"<", {"<", relation}},  {">", {">", relation}},   {"<=", {"<=", relation}},
      {">=", {">=", relation}}, {"=", {"==", equality}}, {"<>", {"!=", equality}}, {"AND", {"&", bit_and}},
      {"XOR", {"^", bit_xor}},  {"OR", {"|", bit_or}}};
  const auto& [sign, level] = operators.at(expr.text);
  if (level == primary) return {fmt::format("{}({})", sign, join(values(expr.args)))};

  const bool both_plain = is_plain(expr.args[0]) && is_plain(expr.args[1]);
  const Text left = write(expr.args[0], !both_plain ? '\0' : sign == "/" ? 's' : own_suffix);
  const Text right = write(expr.args[1]);
  // Compilers warn of a & b + c and a < b == c, so these get more parentheses than they need.
  const Level right_limit = level >= bit_and    ? prefix
                            : level >= relation ? sum
                                                : static_cast<Level>(level - 1);
  const bool chains = left.level == level && level != relation && level != equality;
  return {fmt::format("{} {} {}", chains ? left.code : within(right_limit, left), sign,
                      within(right_limit, right)),
          level};
}

std::string Expressions::call(const Expr& expr) {
  const Procedure& callee = *expr.procedure;
  std::vector<std::string> arguments;
  bool passes_array = false;
  for (std::size_t i = 0; i < expr.args.size(); ++i) {
    const std::string text = value(expr.args[i]);
    const bool copied = expr.args[i].passing == Expr::Copy;
    arguments.push_back(copied ? fmt::format("BYVAL<{}>({})", cpp_type(callee.parameters[i]->type), text)
                               : text);
    passes_array |= callee.parameters[i]->is_array;
  }
  std::string name = callee.kind == Procedure::DefFn ? in_module(callee.cpp_name) : callee.cpp_name;
  // An array brings the lower-case functions of qb::detail into view.
  if (passes_array && std::none_of(name.begin(), name.end(), is_upper)) name.insert(0, "program::");
  return fmt::format("{}({})", name, join(arguments));
}

}  // namespace retrace::porter
