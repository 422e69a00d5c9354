#include <fmt/format.h>

#include <algorithm>

#include <retrace/language/builtins.hpp>
#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>
#include "check/constants.hpp"
#include "check/scope.hpp"
#include "parse/cursor.hpp"

namespace retrace::language {
namespace {

std::string type_name(const Type& type) {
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

/// If the expression is not what is wanted, this says in words what is. Otherwise it is empty.
std::string_view unmet(const Expr& expr, Argument wanted) {
  const Type& type = expr.type;
  if (type.kind == Type::None) return {};  // a word, a point, or nothing
  const auto unless = [](bool condition, std::string_view what) { return condition ? "" : what; };
  switch (wanted) {
    case Argument::number:
    case Argument::integer:
    case Argument::operand:
    case Argument::file: return unless(type.is_number(), "a number");
    case Argument::string:
    case Argument::string_variable:
    case Argument::addressed_string: return unless(type.kind == Type::String, "a string");
    case Argument::field_variable: return unless(type == Type{Type::String}, "a string of no fixed length");
    case Argument::number_or_string:
    case Argument::plain_variable: return unless(type.kind != Type::User, "a number or a string");
    case Argument::record: return unless(type.kind == Type::User, "a record");
    case Argument::measured: return unless(expr.is_lvalue(), "a variable");
    case Argument::image: return unless(type != Type{Type::String}, "a numeric array");
    default: return {};
  }
}

void accept_as(Expr& expr, Argument wanted) {
  if (const auto what = unmet(expr, wanted); !what.empty()) mismatch(expr, what);
  expr.wanted = wanted;
  if (wanted == Argument::integer) convert(expr, Type::Integer);
  if (wanted == Argument::addressed || wanted == Argument::addressed_string)
    expr.root().symbol->addressed = true;
}

/// Arguments beyond the row's parameters have the kind of its last parameter.
Argument wanted_by(const Builtin& row, std::size_t index) {
  return row.count == 0 ? Argument::number : row.parameters[std::min(index, row.count - 1)].argument;
}

Type result_type(const Builtin& row, const Expr& call) {
  switch (row.result) {
    case Builtin::Result::Integer: return {Type::Integer};
    case Builtin::Result::Long: return {Type::Long};
    case Builtin::Result::Single: return {Type::Single};
    case Builtin::Result::Double: return {Type::Double};
    case Builtin::Result::String: return {Type::String};
    case Builtin::Result::same: return call.args[0].type;
    case Builtin::Result::none: return {};
    case Builtin::Result::real: break;
  }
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
      check(expr.args[0], Argument::number_or_string);
      expr.type = {expr.args[0].type.kind};
      expr.value = expr.args[0].value;
      expr.is_literal = expr.args[0].is_literal;
      return;
    default: return;
  }
}

void Scope::check(Expr& expr, Argument wanted) {
  resolve(expr, wanted);
  accept_as(expr, wanted);
}

void Scope::resolve(Expr& expr, Argument wanted) {
  if (expr.form == Expr::Word || expr.form == Expr::Point || expr.form == Expr::Range ||
      expr.form == Expr::Is) {
    const Argument of_parts = expr.form == Expr::Point ? Argument::number : wanted;
    for (Expr& part : expr.args) check(part, part.wanted != Argument::none ? part.wanted : of_parts);
  } else if (wanted == Argument::array ||
             (wanted == Argument::image && expr.form == Expr::Name && expr.args.empty())) {
    resolve_whole_array(expr);
  } else if (is_place(wanted)) {
    check_target(expr);
  } else {
    check(expr);
  }
}

const Builtin& Scope::check_arguments(std::vector<Expr>& args, const std::vector<const Builtin*>& rows) {
  for (std::size_t i = 0; i < args.size(); ++i) resolve(args[i], wanted_by(*rows[0], i));
  const auto fitting = [&](const Builtin* row) {
    std::size_t count = 0;
    while (count < args.size() && unmet(args[count], wanted_by(*row, count)).empty()) ++count;
    return count;
  };
  const Builtin& row = **std::ranges::max_element(rows, {}, fitting);
  for (std::size_t i = 0; i < args.size(); ++i) {
    accept_as(args[i], wanted_by(row, i));
    const Type &type = args[i].type, &first = args[0].type;
    if (args[i].wanted == Argument::twin_variable && (type.kind != first.kind || type.record != first.record))
      mismatch(args[i], "a variable of type " + type_name(first));
  }
  // An argument needs its own overflow check only if a later one has still to be evaluated. Otherwise the
  // API's conversion comes soon enough.
  for (std::size_t turn = args.size(); turn-- > 0;) {
    Expr& arg = args[row.evaluation_index(turn, args.size())];
    arg.must_fit = Type::None;
    if (needs_working_out(arg)) break;
  }
  return row;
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
  throw SourceError{target.at, target.form == Expr::Constant
                                   ? "Duplicate definition: " + spelling(target) + " is a constant"
                                   : "Variable required"};
}

void Scope::resolve_name(Expr& name) {
  const bool array = name.has_parentheses;
  const Symbol* variable = find_variable(name, array);
  if (variable == nullptr || variable->owner == nullptr) {  // a procedure's own variables come first
    if (Procedure* function = find_procedure(name, false)) return check_call(name, *function);
    if (Symbol* constant = array ? nullptr : find_constant(name)) {
      name.form = Expr::Constant;
      name.symbol = constant;
      name.type = constant->type;
      name.value = stored_value(constant->definition->value.value_or(0), constant->type.kind);
      return;
    }
  }
  if (variable == nullptr) {
    if (check_library_function(name)) return;
    if (array && to_upper(name.text).starts_with("FN"))
      throw SourceError{name.at, "Function not defined: " + spelling(name)};
    if (!array && resolve_dotted_name(name)) return;
  }
  if (array && name.args.empty()) throw SourceError{name.at, "Syntax error: an array needs a subscript here"};
  for (Expr& subscript : name.args) check(subscript, Argument::integer);
  resolve_variable(name, array);
  if (!array) return;
  Symbol& symbol = *name.symbol;
  if (name.args.size() > limits::dimensions)
    throw SourceError{name.at, "Too many dimensions: the limit is 60"};
  if (symbol.dimensions == 0 && globals_.is_complete) return;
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
    path = make_field(std::move(path), name.at, parts[i]);
  }
  path.wanted = name.wanted;
  name = std::move(path);
  check_field(name);
  return true;
}

void Scope::resolve_variable(Expr& name, bool array) {
  name.symbol = find_variable(name, array);
  if (name.symbol == nullptr && globals_.is_complete)
    throw SourceError{name.at,
                      fmt::format("There is no {} {} here", array ? "array" : "variable", spelling(name))};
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
  std::vector<const Builtin*> rows;
  for (const Builtin& row : functions_named(call.text)) {
    const std::size_t given = call.args.size();
    if (given == row.count || (given < row.count && row.parameters[given].optional)) rows.push_back(&row);
  }
  if (rows.empty()) throw SourceError{call.at, "Argument-count mismatch: " + call.text};
  call.builtin = &check_arguments(call.args, rows);
  call.type = result_type(*call.builtin, call);
  globals_.program.uses_addresses |= call.builtin->parameters[0].argument == Argument::addressed ||
                                     call.builtin->parameters[0].argument == Argument::addressed_string;
  globals_.program.uses_erl |= call.builtin->id == Builtin::Id::erl;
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

bool Scope::is_whole_array(const Expr& argument) const {
  return argument.form == Expr::Name && argument.has_parentheses && argument.args.empty() &&
         find_procedure(argument, false) == nullptr;
}

void Scope::check_argument(Expr& argument, const Symbol& parameter, const Procedure& callee) {
  const auto refuse = [&](std::string_view wanted) {
    throw SourceError{argument.at,
                      fmt::format("Parameter type mismatch: {} of {} takes {} {}", parameter.name,
                                  spelling(callee.name), wanted, type_name(parameter.type))};
  };
  if (parameter.is_array != is_whole_array(argument)) refuse(parameter.is_array ? "an array of" : "a single");
  if (parameter.is_array) {
    resolve_whole_array(argument);
    if (argument.type != parameter.type) refuse("an array of");
    argument.passing = Expr::Passing::reference;
    return;
  }
  check(argument);
  const bool by_reference = argument.is_lvalue() && callee.kind != Procedure::DefFn;
  const bool converts = !by_reference && argument.type.is_number() && parameter.type.is_number();
  if (!converts &&
      (argument.type.kind != parameter.type.kind || argument.type.record != parameter.type.record)) {
    refuse(by_reference ? "a variable of type" : "a value of type");
  }
  argument.passing = !by_reference                 ? Expr::Passing::value
                     : is_passed_as_copy(argument) ? Expr::Passing::copy_back
                                                   : Expr::Passing::reference;
  if (converts) convert(argument, parameter.type.kind);
}

}  // namespace retrace::language
