#include "interpreter/line_values.hpp"

#include <algorithm>

namespace retrace::interpreter {
namespace {

using Values = std::vector<Inspector::Value>;

constexpr std::size_t longest_text_shown = 200;
constexpr std::size_t most_values = 64;

bool has_effect(const Expr& expr) {
  return any_part(expr, [](const Expr& part) {
    return part.form == Expr::Call ||
           (part.form == Expr::Builtin &&
            (part.builtin->trait != Builtin::Trait::plain || !part.type.is_number())) ||
           (part.form == Expr::Binary && !part.type.is_number());
  });
}

void add_value(Values& values, Inspector::Value value) {
  const auto has_name = [&](const Inspector::Value& other) {
    return std::ranges::equal(other.name, value.name, [](char a, char b) { return (a | 32) == (b | 32); });
  };
  if (std::ranges::none_of(values, has_name)) values.push_back(std::move(value));
}

/// Adds a variable's value. A record gives one value for each field.
void add_variable(Values& values, const std::string& name, const Type& type, void* address) {
  if (values.size() >= most_values) return;
  if (type.record != nullptr) {
    for (const Symbol& field : type.record->fields)
      add_variable(values, name + "." + field.name, field.type, &at<std::byte>(address, field.offset));
    return;
  }
  const qb::VariableRef variable(address, element_of(type).size, element_of(type).type);
  add_value(values, {name, variable.is_text() ? in_quotes(variable.text()) : printed(variable.number())});
}

std::string name_of(const Expr& lvalue, const std::string& subscripts) {
  if (lvalue.form == Expr::Field) return name_of(lvalue.args[0], subscripts) + "." + spelling(lvalue);
  return spelling(lvalue) + subscripts;
}

}  // namespace

std::string in_quotes(qb::Text text) {
  return '"' + std::string(text.data(), std::min(text.size(), longest_text_shown)) + '"';
}

std::string printed(qb::Number number) {
  const qb::String text = qb::STR(number);
  return {text.data() + (text.data()[0] == ' ' ? 1 : 0), text.data() + text.size()};
}

Values LineValues::of_line(const Context& context, Place line, Locals locals) {
  const detail::Meter before = detail::meter;
  detail::meter.unpaid = 0;
  Values values;
  for (const Mention& mention : mentions_on(context, line)) {
    try {
      read(mention, locals, values);
    } catch (const qb::Error&) {  // a subscript overflows, so there is no such element to name
    }
  }
  detail::meter = before;
  return values;
}

const std::vector<LineValues::Mention>& LineValues::mentions_on(const Context& context, Place line) {
  const auto [entry, is_new] = lines_.try_emplace({&context.routine, line.file(), line.line()});
  std::vector<Mention>& mentions = entry->second;
  if (!is_new) return mentions;
  const Procedure* procedure = context.routine.procedure;
  const auto& statements = (procedure != nullptr ? procedure->body : context.image.program.module).statements;
  for (const Statement& statement : statements) {
    if (!statement.runs_code() || context.image.place_of(statement.at) != line) continue;
    // NEXT and CASE use the variable of their block's opener, even if they do not name it.
    if (statement.kind == Statement::Next || statement.kind == Statement::Case)
      add_mentions(context, statements[statement.opener].args[0], mentions);
    if (statement.kind == Statement::Next) continue;
    for (const Expr& argument : statement.args) add_mentions(context, argument, mentions);
    for (const Declarator& declared : statement.names) {
      for (const Expr& bound : declared.name.args) add_mentions(context, bound, mentions);
    }
  }
  return mentions;
}

void LineValues::add_mentions(const Context& context, const Expr& expr, std::vector<Mention>& mentions) {
  if (expr.form == Expr::Constant) mentions.push_back({&expr});
  if (expr.is_lvalue() && !has_effect(expr)) {
    Mention& mention = mentions.emplace_back(Mention{&expr, Location(context, expr)});
    for (const Expr& subscript : expr.root().args)
      mention.subscripts.push_back(compile_whole(context, subscript));
    for_each_part(expr, [&](const Expr& part) {
      if (part.form == Expr::Element) mention.arrays.emplace_back(context, *part.symbol);
    });
  }
  for (const Expr& part : expr.root().args) add_mentions(context, part, mentions);
}

void LineValues::read(const Mention& mention, Locals locals, Values& values) {
  const Expr& expr = *mention.expr;
  if (!mention.location) {
    const std::string& text = expr.symbol->text;
    const auto print = [&]<class T>(T) { return printed(T(expr.value.value_or(0))); };
    return add_value(values, {spelling(expr), expr.type.is_number() ? with_number_type(expr.type.kind, print)
                                                                    : in_quotes({text.data(), text.size()})});
  }
  const auto exists = [&](const Location& array) { return at<Array>(array(locals)).storage().size > 0; };
  if (!std::ranges::all_of(mention.arrays, exists)) return;
  std::string subscripts;
  for (const Whole& subscript : mention.subscripts)
    subscripts += (subscripts.empty() ? '(' : ',') + std::to_string(subscript(locals).value);
  const std::string name = name_of(expr, subscripts.empty() ? "" : subscripts + ")");
  void* address = nullptr;
  try {
    address = (*mention.location)(locals);
  } catch (const qb::Error&) {
    return add_value(values, {name, "out of range"});
  }
  add_variable(values, name, expr.type, address);
}

}  // namespace retrace::interpreter
