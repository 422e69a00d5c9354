#include <fmt/core.h>

#include <algorithm>

#include "builtins.hpp"
#include "constants.hpp"
#include "cursor.hpp"
#include "limits.hpp"
#include "scope.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

std::string describe(const Type& type) {
  constexpr std::string_view names[] = {"INTEGER", "LONG", "SINGLE", "DOUBLE", "STRING"};
  if (type.record != nullptr) return type.record->name;
  return type.length > 0 ? fmt::format("STRING * {}", type.length) : std::string(names[type.kind]);
}

[[noreturn]] void mismatch(const Expr& expr, std::string_view wanted) {
  const Expr* start = &expr;
  while (start->form == Expr::Binary || start->form == Expr::Field) start = start->args.data();
  const std::string found = expr.type.is_number()            ? "a number"
                            : expr.type.kind == Type::String ? "a string"
                                                             : "a record";
  throw SourceError{start->at, fmt::format("Type mismatch: expected {}, found {}", wanted, found)};
}

bool accepts_count(const BuiltinFunction& form, std::size_t count) {
  const auto bar = form.parameters.find('|');
  if (bar == form.parameters.npos) return count == form.parameters.size();
  return count >= bar && count < form.parameters.size();
}

Type result_type(const BuiltinFunction& form, const Expr& call) {
  if (form.result == '=') return call.args[0].type;
  if (form.result != '~') return {static_cast<Type::Kind>(type_suffixes.find(form.result))};
  const auto kind = call.args[0].type.kind;
  return {kind == Type::Long || kind == Type::Double ? Type::Double : Type::Single};
}

}  // namespace

Procedure* Scope::find_procedure(const Expr& name, bool sub) const {
  const auto [first, last] = globals_.procedures.equal_range(to_upper(name.text));
  for (auto each = first; each != last; ++each) {
    Procedure& found = *each->second;
    if ((found.kind == Procedure::Sub) != sub) continue;
    // DEF FNa% and DEF FNa$ are two functions; a FUNCTION owns its bare name.
    const bool by_bare_name =
        name.suffix == 0 && (found.kind != Procedure::DefFn || std::next(first) == last);
    if (sub || by_bare_name || implied_type(name) == implied_type(found.name)) return &found;
  }
  return nullptr;
}

void Scope::check(Expr& expr) {
  switch (expr.form) {
    case Expr::Number: return evaluate_literal(expr);
    case Expr::String:
      expr.type = {Type::String};
      expr.value = count_characters(expr.text);
      return;
    case Expr::Name: return resolve_name(expr);
    case Expr::Field: return check_field(expr);
    case Expr::Builtin: return check_builtin(expr);
    case Expr::Unary:
    case Expr::Binary:
      for (Expr& operand : expr.args) check(operand);
      return evaluate_operator(expr);
    case Expr::Group:
      check(expr.args[0], 'x');
      expr.type = {expr.args[0].type.kind};
      expr.value = expr.args[0].value;
      return;
    default: return;
  }
}

void Scope::check(Expr& expr, char wanted) {
  if (expr.form == Expr::Omitted) return;
  if (expr.form == Expr::Word || expr.form == Expr::Point || expr.form == Expr::Range ||
      expr.form == Expr::Is) {
    for (Expr& part : expr.args)
      check(part, part.wanted != 0 ? part.wanted : expr.form == Expr::Point ? 'n' : wanted);
    return;
  }
  expr.wanted = wanted;
  if (wanted == 'w' || (wanted == 'a' && expr.form == Expr::Name && expr.args.empty())) {
    resolve_whole_array(expr);
  } else if (wanted == 'v' || wanted == 't' || wanted == 'a') {
    check_target(expr);
  } else {
    check(expr);
  }
  const bool is_string = expr.type.kind == Type::String;
  if ((wanted == 'n' || wanted == 'f') && !expr.type.is_number()) mismatch(expr, "a number");
  if ((wanted == 's' || wanted == 't') && !is_string) mismatch(expr, "a string");
  if (wanted == 'x' && expr.type.kind == Type::User) mismatch(expr, "a number or a string");
  if (wanted == 'l' && !is_string && !expr.is_lvalue()) mismatch(expr, "a string or a variable");
  if (wanted == 'a' && is_string && expr.type.length == 0) mismatch(expr, "a numeric array");
}

void Scope::check_target(Expr& target) {
  if (target.form == Expr::Name && !target.has_parentheses && procedure_ != nullptr &&
      procedure_->result != nullptr && find_procedure(target, false) == procedure_) {
    target.form = Expr::Variable;
    target.symbol = procedure_->result;
    target.type = procedure_->type;
    return;
  }
  const bool is_function = target.form == Expr::Name &&
                           find_variable(target, target.has_parentheses) == nullptr &&
                           find_procedure(target, false) != nullptr;
  if (is_function)
    throw SourceError{target.at, "Duplicate definition: " + spelling(target) + " is a function"};
  check(target);
  if (target.is_lvalue()) return;
  throw SourceError{target.at, target.form == Expr::Variable
                                   ? "Duplicate definition: " + spelling(target) + " is a constant"
                                   : "Variable required"};
}

void Scope::resolve_name(Expr& name) {
  const bool array = name.has_parentheses;
  const Symbol* variable = find_variable(name, array);
  if (variable == nullptr || variable->owner == nullptr) {  // a procedure's own variables come first
    if (Procedure* function = find_procedure(name, false)) return check_call(name, *function);
    if (Symbol* constant = array ? nullptr : find_constant(name)) {
      name.form = Expr::Variable;
      name.symbol = constant;
      name.type = constant->type;
      name.value = stored_value(constant->definition->value.value_or(0), constant->type.kind);
      return;
    }
  }
  if (variable == nullptr) {
    const std::string key = to_upper(name.text);
    if (globals_.declared_functions.contains(key) || (array && key.starts_with("FN"))) {
      throw SourceError{name.at, "Function not defined: " + spelling(name)};
    }
    if (!array && resolve_dotted_name(name)) return;
  }
  if (array && name.args.empty()) throw SourceError{name.at, "Syntax error: an array needs a subscript here"};
  for (Expr& subscript : name.args) check(subscript, 'n');
  resolve_variable(name, array);
  if (!array) return;
  Symbol& symbol = *name.symbol;
  if (name.args.size() > limits::dimensions)
    throw SourceError{name.at, "Too many dimensions: the limit is 60"};
  if (symbol.dimensions == 0) symbol.dimensions = static_cast<int>(name.args.size());
  if (symbol.dimensions != std::ssize(name.args) && symbol.role != Symbol::Parameter) {
    throw SourceError{
        name.at, fmt::format("Wrong number of dimensions: {} has {}", spelling(name), symbol.dimensions)};
  }
}

/// A dot is part of a name, unless what comes before it is a record.
bool Scope::resolve_dotted_name(Expr& name) {
  const auto parts = split(name.text, '.');
  if (parts.size() == 1) return false;
  Expr path{Expr::Name, name.at, std::string(parts[0])};
  const Symbol* record = find_variable(path, false);
  if (record == nullptr || record->type.kind != Type::User) return false;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    path = make_expr(Expr::Field, name.at, std::string(parts[i]), std::move(path));
  }
  path.wanted = name.wanted;
  name = std::move(path);
  check_field(name);
  return true;
}

void Scope::resolve_variable(Expr& name, bool array) {
  name.symbol = find_variable(name, array);
  if (name.symbol == nullptr)
    name.symbol = &add_variable(name, implied_type(name), array, false, uses_module_variables());
  name.form = array ? Expr::Element : Expr::Variable;
  name.type = name.symbol->type;
}

void Scope::resolve_whole_array(Expr& name) {
  if (name.form != Expr::Name || !name.args.empty())
    throw SourceError{name.at, "Syntax error: expected the name of an array"};
  resolve_variable(name, true);
  name.form = Expr::WholeArray;
}

void Scope::check_field(Expr& field) {
  check(field.args[0]);
  const Record* record = field.args[0].type.record;
  if (record == nullptr)
    throw SourceError{field.at, "Invalid identifier: only a variable of a TYPE has elements"};
  const auto found = record->by_name.find(to_upper(field.text));
  if (found == record->by_name.end()) {
    throw SourceError{field.at,
                      fmt::format("Element not defined: TYPE {} has no {}", record->name, field.text)};
  }
  field.symbol = found->second;
  field.type = field.symbol->type;
}

void Scope::check_builtin(Expr& call) {
  const auto forms = functions_named(call.text);
  const auto form = std::find_if(forms.begin(), forms.end(),
                                 [&](const auto& each) { return accepts_count(each, call.args.size()); });
  if (form == forms.end()) throw SourceError{call.at, "Argument-count mismatch: " + call.text};
  std::string letters(form->parameters);
  std::erase(letters, '|');
  for (std::size_t i = 0; i < call.args.size(); ++i) check(call.args[i], letters[i]);
  if (letters == "v" || letters == "t") call.args[0].root().symbol->addressed = true;
  call.builtin = &*form;
  call.type = result_type(*form, call);
  globals_.program.uses_erl |= call.text == "ERL";
}

void Scope::check_call(Expr& call, Procedure& callee) {
  if (callee.kind == Procedure::DefFn && !callee.checked && procedure_ != nullptr &&
      procedure_->kind == Procedure::DefFn) {
    throw SourceError{call.at, "Function not defined: a DEF FN can use only those before it"};
  }
  call.form = Expr::Call;
  call.procedure = &callee;
  call.type = callee.type;
  if (call.args.size() != callee.parameters.size()) {
    throw SourceError{call.at,
                      fmt::format("Argument-count mismatch: {} takes {}, not {}", spelling(callee.name),
                                  callee.parameters.size(), call.args.size())};
  }
  for (std::size_t i = 0; i < call.args.size(); ++i)
    check_argument(call.args[i], *callee.parameters[i], callee);
}

void Scope::check_argument(Expr& argument, const Symbol& parameter, const Procedure& callee) {
  const auto refuse = [&](std::string_view wanted) {
    throw SourceError{argument.at,
                      fmt::format("Parameter type mismatch: {} of {} takes {} {}", parameter.name,
                                  spelling(callee.name), wanted, describe(parameter.type))};
  };
  const bool is_whole_array = argument.form == Expr::Name && argument.has_parentheses &&
                              argument.args.empty() && find_procedure(argument, false) == nullptr;
  if (parameter.is_array != is_whole_array) refuse(parameter.is_array ? "an array of" : "a single");
  if (parameter.is_array) {
    resolve_whole_array(argument);
    if (argument.type != parameter.type) refuse("an array of");
    return;
  }
  check(argument);
  const bool by_reference = argument.is_lvalue() && callee.kind != Procedure::DefFn;
  const bool converts = !by_reference && argument.type.is_number() && parameter.type.is_number();
  if (!converts &&
      (argument.type.kind != parameter.type.kind || argument.type.record != parameter.type.record)) {
    refuse(by_reference ? "a variable of type" : "a value of type");
  }
}

}  // namespace retrace::porter
