#include "check/scope.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <retrace/language/limits.hpp>
#include <retrace/language/words.hpp>
#include "check/analysis.hpp"
#include "check/constants.hpp"

namespace retrace::language {
namespace {

bool suffix_fits(const Expr& name, const Type& type) {
  return name.suffix == 0 || (type.has_suffix() && type_suffixes[type.kind] == name.suffix);
}

std::string key_of(const Expr& name, bool array) { return to_upper(name.text) + (array ? "(" : ""); }

Symbol* entry(const SymbolTable& table, const std::string& key) {
  const auto found = table.find(key);
  return found == table.end() ? nullptr : found->second;
}

Symbol* look_up(const SymbolTable& table, const Expr& name, bool array) {
  const std::string key = key_of(name, array);
  Symbol* by_as = entry(table, key);
  if (by_as != nullptr && suffix_fits(name, by_as->type)) return by_as;
  return entry(table, key + type_suffixes[implied_type(name).kind]);
}

[[noreturn]] void duplicate(const Expr& name) {
  throw SourceError{name.at, "Duplicate definition: " + spelling(name)};
}

/// The bounds are empty unless they are constants, and the array is one that QBasic can allocate before the
/// run.
std::vector<Bounds> static_bounds(const Declarator& declarator, const Type& type, int option_base) {
  std::vector<Bounds> bounds;
  for (const Expr& bound : declarator.name.args) {
    const bool range = bound.form == Expr::Range;
    const auto lower = range ? bound.args[0].value : option_base,
               upper = (range ? bound.args[1] : bound).value;
    const auto first = lower ? stored_value(*lower, Type::Integer) : lower;
    const auto last = upper ? stored_value(*upper, Type::Integer) : upper;
    if (!first || !last || *last < *first || *last - *first > INT16_MAX) return {};
    bounds.push_back({static_cast<int>(*first), static_cast<int>(*last)});
  }
  if (array_bytes(bounds, type) > limits::array_bytes) return {};
  return bounds;
}

}  // namespace

Type implied_type(const Expr& name) {
  return {name.suffix != 0 ? static_cast<Type::Kind>(type_suffixes.find(name.suffix)) : name.implied};
}

Type Scope::declared_type(Declarator& declarator) {
  if (declarator.as_type.empty()) return implied_type(declarator.name);
  const std::string name = to_upper(declarator.as_type);
  if (const auto record = globals_.records.find(name); record != globals_.records.end()) {
    return {Type::User, 0, record->second};
  }
  static constexpr std::string_view names[] = {"INTEGER", "LONG", "SINGLE", "DOUBLE", "STRING"};
  const auto* found = std::find(std::begin(names), std::end(names), name);
  if (found == std::end(names))
    throw SourceError{declarator.name.at, "Type not defined: " + declarator.as_type};
  Type type{static_cast<Type::Kind>(found - names)};
  if (auto& length = declarator.length) {
    check(*length, Argument::number);
    type.length = static_cast<int>(stored_value(length->value.value_or(0), Type::Integer).value_or(0));
    if (type.length < 1)
      throw SourceError{length->at, "Invalid constant: a fixed string has 1 to 32767 characters"};
  }
  return type;
}

Symbol* Scope::find_constant(const Expr& name) const {
  const std::string key = to_upper(name.text);
  Symbol* constant = entry(constants_, key);
  if (constant == nullptr) constant = entry(globals_.constants, key);
  return constant != nullptr && suffix_fits(name, constant->type) ? constant : nullptr;
}

Symbol* Scope::find_variable(const Expr& name, bool array) const {
  if (Symbol* own = look_up(variables_, name, array)) return own;
  Symbol* outer = look_up(globals_.variables, name, array);
  if (outer == nullptr || outer->shared || uses_module_variables()) return outer;
  // The module's own `x AS INTEGER` must not hide a shared x!.
  outer = entry(globals_.variables, key_of(name, array) + type_suffixes[implied_type(name).kind]);
  return outer != nullptr && outer->shared ? outer : nullptr;
}

Symbol* Scope::find_declared(const Declarator& declarator, const Type& type, bool in_module) const {
  const SymbolTable& table = in_module ? globals_.variables : variables_;
  const bool array = declarator.name.has_parentheses;
  if (declarator.as_type.empty()) return look_up(table, declarator.name, array);
  const std::string key = key_of(declarator.name, array);
  Symbol* known = entry(table, key);
  if (known == nullptr && type.has_suffix()) known = entry(table, key + type_suffixes[type.kind]);
  if (known != nullptr && known->type != type) duplicate(declarator.name);
  return known;
}

Symbol& Scope::add_variable(const Expr& name, const Type& type, bool array, bool by_as, bool in_module) {
  Symbol& symbol = (in_module ? globals_.program.module : procedure_->body).symbols.emplace_back();
  symbol.name = name.text;
  symbol.type = type;
  symbol.is_array = array;
  symbol.owner = in_module ? nullptr : procedure_;
  symbol.is_static = !in_module && procedure_->is_static;
  const std::string key = key_of(name, array);
  (in_module ? globals_.variables : variables_)[by_as ? key : key + type_suffixes[type.kind]] = &symbol;
  return symbol;
}

void Scope::declare_signature() {
  procedure_->type = procedure_->kind == Procedure::Sub ? Type{} : implied_type(procedure_->name);
  if (procedure_->kind != Procedure::Sub) {
    procedure_->result =
        &procedure_->body.symbols.emplace_back(Symbol{"result", procedure_->type, Symbol::Result});
    procedure_->result->owner = procedure_;
  }
  for (Declarator& declarator : procedure_->declared_parameters) {
    const Expr& name = declarator.name;
    const Type type = declared_type(declarator);
    if (find_declared(declarator, type, false) != nullptr) duplicate(name);
    if (procedure_->kind == Procedure::DefFn && (name.has_parentheses || type.kind == Type::User)) {
      throw SourceError{name.at, "DEF FN takes only numbers and strings"};
    }
    if (type.length > 0 && !name.has_parentheses)
      throw SourceError{name.at, "A parameter cannot be a fixed string"};
    Symbol& parameter = add_variable(name, type, name.has_parentheses, !declarator.as_type.empty(), false);
    parameter.role = Symbol::Parameter;
    parameter.is_static = false;
    procedure_->parameters.push_back(&parameter);
  }
}

void Scope::declare_record(Statement& block) {
  const std::string key = to_upper(block.text);
  if (globals_.records.contains(key)) throw SourceError{block.at, "Duplicate definition: TYPE " + block.text};
  Record& record = globals_.program.records.emplace_back(Record{&block, block.text});
  for (Declarator& field : block.names) {
    if (field.name.text.empty()) continue;
    const Type type = declared_type(field);
    if (type.kind == Type::String && type.length == 0) {
      throw SourceError{field.name.at, "A string in a TYPE needs a fixed length: AS STRING * n"};
    }
    field.name.symbol = &record.fields.emplace_back(Symbol{field.name.text, type});
    if (!record.by_name.emplace(to_upper(field.name.text), field.name.symbol).second) duplicate(field.name);
    field.name.symbol->offset = record.bytes;
    record.bytes += type.bytes();
    if (type.record != nullptr) record.depth = std::max(record.depth, type.record->depth + 1);
    if (record.depth > limits::record_depth)
      throw SourceError{field.name.at,
                        fmt::format("TYPEs nest deeper than the limit of {}", limits::record_depth)};
    if (record.bytes > limits::record_bytes) throw SourceError{field.name.at, "TYPE more than 65535 bytes"};
  }
  if (record.fields.empty()) throw SourceError{block.at, "A TYPE needs at least one element"};
  globals_.records[key] = &record;
}

void Scope::declare_constant(const Declarator& declarator, Expr& value, const Statement& statement) {
  const Expr& name = declarator.name;
  check(value, name.suffix == 0     ? Argument::number_or_string
               : name.suffix == '$' ? Argument::string
                                    : Argument::number);
  const Type type = name.suffix != 0 ? implied_type(name) : value.type;
  if (!value.value)
    throw SourceError{value.at, "Invalid constant: only literals, constants and operators without errors"};
  if (!stored_value(*value.value, type.kind)) throw SourceError{value.at, "Overflow"};
  Symbol& constant =
      (procedure_ != nullptr ? procedure_->body : globals_.program.module).symbols.emplace_back();
  constant = {name.text, type, Symbol::Constant};
  constant.owner = procedure_;
  constant.definition = &value;
  constant.declaration = &statement;
  if (type.kind == Type::String) constant.text = constant_text(value);
  globals_.constant_text_bytes += constant.text.size();
  if (globals_.constant_text_bytes > limits::constant_text_bytes) {
    throw SourceError{value.at, fmt::format("Out of string space: the constants exceed the limit of {} MB",
                                            limits::constant_text_bytes >> 20)};
  }
  if (!(procedure_ != nullptr ? constants_ : globals_.constants)
           .emplace(to_upper(name.text), &constant)
           .second)
    duplicate(name);
}

Symbol& Scope::share(Declarator& declarator, const Type& type) {
  const Expr& name = declarator.name;
  if (procedure_ == nullptr)
    throw SourceError{name.at, "SHARED belongs in a SUB or FUNCTION; here use DIM SHARED"};
  const bool array = name.has_parentheses;
  Symbol* symbol = find_declared(declarator, type, true);
  if (symbol == nullptr) symbol = &add_variable(name, type, array, !declarator.as_type.empty(), true);
  const std::string key = key_of(name, array);
  const bool by_as = !declarator.as_type.empty() || entry(globals_.variables, key) == symbol;
  variables_[by_as ? key : key + type_suffixes[type.kind]] = symbol;
  return *symbol;
}

void Scope::declare_variable(Declarator& declarator, const Statement& statement) {
  Expr& name = declarator.name;
  const Type type = declared_type(declarator);
  if (statement.kind == Statement::Shared) {
    name.symbol = &share(declarator, type);
    return;
  }
  const bool array = name.has_parentheses;
  const bool allocates = array && !name.args.empty() && statement.runs_code();
  const bool in_module =
      statement.kind == Statement::Static ? procedure_ == nullptr : uses_module_variables();
  if (find_procedure(name, false) != nullptr || (!array && in_module && find_constant(name) != nullptr))
    duplicate(name);

  Symbol* symbol = find_declared(declarator, type, in_module);
  if (symbol == nullptr && allocates && !in_module) {
    Symbol* outer = find_declared(declarator, type, true);
    if (outer != nullptr && outer->shared && (statement.kind == Statement::Redim || outer->dim == nullptr))
      symbol = outer;
  }
  const bool was_declared =
      symbol != nullptr &&
      (symbol->declaration != nullptr || symbol->owner != procedure_ || symbol->role == Symbol::Parameter);
  if (was_declared && !array && statement.kind == Statement::Dim &&
      (symbol->declaration == nullptr || symbol->declaration->kind == Statement::Dim) &&
      symbol->owner == procedure_) {
    duplicate(name);
  }
  if (symbol == nullptr) {
    // Until now the name meant a variable of another type, which this declaration would hide.
    const Symbol* hidden = look_up(in_module ? globals_.variables : variables_, name, array);
    if (hidden != nullptr && hidden->declaration == nullptr) duplicate(name);
    symbol = &add_variable(name, type, array, !declarator.as_type.empty(), in_module);
  } else if (!declarator.as_type.empty() && symbol->owner == procedure_) {
    (in_module ? globals_.variables : variables_)[key_of(name, array)] = symbol;
  }
  name.symbol = symbol;
  if (symbol->declaration == nullptr) symbol->declaration = &statement;
  symbol->shared |= statement.shared && symbol->owner == nullptr;
  symbol->is_static |= statement.kind == Statement::Static && symbol->role == Symbol::Variable && !in_module;
  if (statement.kind == Statement::Common) {
    symbol->dynamic |= array && symbol->dim == nullptr;
    auto& common = globals_.program.common;
    const bool is_listed = std::ranges::find(common, symbol) != common.end();
    if (statement.text.empty() && in_module && !is_listed) common.push_back(symbol);
  }
  if (allocates) dimension(*symbol, declarator, statement, was_declared);
}

void Scope::dimension(Symbol& array, Declarator& declarator, const Statement& statement, bool was_known) {
  Expr& name = declarator.name;
  for (Expr& bound : name.args) check(bound, Argument::integer);
  const int dimensions = static_cast<int>(name.args.size());
  if (name.args.size() > limits::dimensions)
    throw SourceError{name.at, "Too many dimensions: the limit is 60"};
  if (array.dim != nullptr) throw SourceError{name.at, "Array already dimensioned: " + spelling(name)};
  if (array.dimensions != 0 && array.dimensions != dimensions) {
    throw SourceError{name.at, "Wrong number of dimensions: " + spelling(name)};
  }
  array.dimensions = dimensions;
  const bool on_stack = array.owner != nullptr && !array.is_static;
  auto bounds = static_bounds(declarator, array.type, globals_.program.option_base);
  array.dynamic |= statement.kind == Statement::Redim || statement.dynamic || on_stack || was_known ||
                   array.owner != procedure_ || bounds.empty();
  if (array.dynamic) return;
  array.dim = &declarator;
  array.bounds = std::move(bounds);
}

}  // namespace retrace::language
