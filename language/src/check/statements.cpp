#include "check/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <retrace/language/words.hpp>

#include "check/constants.hpp"

namespace retrace::language {
namespace {

bool names_serial_port(const Expr& name) {
  if (name.form == Expr::Binary || name.form == Expr::Group) return names_serial_port(name.args[0]);
  if (name.type.kind != Type::String || !name.value) return false;
  const std::string text = to_upper(constant_text(name));
  return text.size() > 4 && text.starts_with("COM") && is_digit(text[3]) && text[4] == ':';
}

void check_assignment(Expr& target, Expr& value, Scope& scope) {
  scope.check_target(target);
  if (target.type.kind == Type::User) {
    scope.check(value);
    target.wanted = Argument::record;
    value.wanted = Argument::measured;  // like a string variable, it is read late
    if (value.type == target.type) return;
    throw SourceError{value.at, "Type mismatch: expected a variable of TYPE " + target.type.record->name};
  }
  scope.check(value, target.type.is_number() ? Argument::number : Argument::string);
  if (target.type.is_whole()) convert(value, target.type.kind);  // a real number overflows as it is stored
}

void check_builtin_statement(Statement& statement, Scope& scope) {
  auto& args = statement.args;
  std::vector<const Builtin*> rows{statement.builtin};
  for (int later = 0; statement.also_fitting >> later != 0; ++later) {
    if ((statement.also_fitting >> later & 1) != 0) rows.push_back(statement.builtin + later + 1);
  }
  statement.builtin = &scope.check_arguments(args, rows);
  if (statement.is(Builtin::Trait::ends)) args.clear();
  // SWAP takes its variables as a SUB would, which shows only if a call comes between.
  if (statement.builtin->id == Builtin::Id::swap && is_passed_as_copy(args[0]) && has_call(args[1]))
    args[0].passing = Expr::Passing::copy_back;
}

void check_sub_call(Statement& statement, Scope& scope) {
  Expr& name = statement.args[0];
  if (Procedure* sub = scope.find_procedure(name, true)) return scope.check_call(name, *sub);
  if (scope.check_library_call(statement)) return;
  throw SourceError{
      name.at, "Subprogram not defined: " + spelling(name) + " is no statement and no SUB of this program"};
}

void check_for(Statement& loop, Scope& scope) {
  Expr& counter = loop.args[0];
  scope.check_target(counter);
  if (!counter.type.is_number()) throw SourceError{counter.at, "Type mismatch: FOR counts with a number"};
  for (Expr& value : std::span(loop.args).subspan(1)) {
    scope.check(value, Argument::number);
    convert(value, counter.type.kind);
  }
}

void check_next(Statement& next, const Expr& counter, Scope& scope) {
  if (next.args.empty()) return;
  Expr& named = next.args[0];
  scope.check_target(named);
  if (counter.symbol != nullptr && named.symbol != counter.symbol) {
    throw SourceError{named.at, fmt::format("NEXT without FOR: the open loop, from line {}, counts with {}",
                                            counter.at.line, spelling(counter))};
  }
  next.args.clear();
}

/// A CASE stops at its first test that holds. A test that needs no evaluation is charged together with the
/// test before it.
void check_case(Statement& branch, const Type& selector, Scope& scope) {
  const Argument wanted = selector.is_number()            ? Argument::number
                          : selector.kind == Type::String ? Argument::string
                                                          : Argument::number_or_string;
  std::vector<Expr> groups;
  for (Expr& test : branch.args) {
    scope.check(test, wanted);
    const bool has_parts = test.form == Expr::Range || test.form == Expr::Is;
    for (Expr& value : has_parts ? std::span(test.args) : std::span(&test, 1)) {
      if (selector.is_whole()) convert(value, selector.kind);
    }
    if (groups.empty() || needs_working_out(test)) groups.push_back({Expr::Tests, test.at});
    groups.back().args.push_back(test);
  }
  branch.args = std::move(groups);
}

/// QBasic ignores the first two arguments, so only the third is kept: the size of the stack.
void check_clear(std::vector<Expr>& args, Scope& scope) {
  std::vector<Expr> kept;
  for (std::size_t i = 0; i < args.size(); ++i) {
    if (args[i].form == Expr::Omitted) continue;
    scope.check(args[i], Argument::number);
    if (i == 2) kept.push_back(std::move(args[i]));
  }
  args = std::move(kept);
}

}  // namespace

bool uses_serial_port(const Statement& statement) {
  if (statement.kind == Statement::OnEvent) return statement.event == Event::com;
  if (statement.builtin == nullptr) return false;
  return statement.builtin->keyword() == "COM" ||
         (statement.builtin->keyword() == "OPEN" && std::ranges::any_of(statement.args, names_serial_port));
}

void check_statement(Statement& statement, const Body& body, Scope& scope) {
  auto& args = statement.args;
  const Statement* opener = statement.opener >= 0 ? &body.statements[statement.opener] : nullptr;
  switch (statement.kind) {
    case Statement::Dim:
    case Statement::Redim:
    case Statement::Shared:
    case Statement::Static:
    case Statement::Common:
      for (Declarator& declarator : statement.names) scope.declare_variable(declarator, statement);
      return;
    case Statement::Const:
      for (std::size_t i = 0; i < args.size(); ++i)
        scope.declare_constant(statement.names[i], args[i], statement);
      return;
    case Statement::TypeBlock: return scope.declare_record(statement);
    case Statement::Assign: return check_assignment(args[0], args[1], scope);
    case Statement::Builtin: return check_builtin_statement(statement, scope);
    case Statement::Call: return check_sub_call(statement, scope);
    case Statement::For: return check_for(statement, scope);
    case Statement::Next:
      if (opener != nullptr) check_next(statement, opener->args[0], scope);
      return;
    case Statement::Clear: return check_clear(args, scope);
    case Statement::Select: return scope.check(args[0], Argument::number_or_string);
    case Statement::Case:
      return check_case(statement, opener != nullptr ? opener->args[0].type : Type{}, scope);
    default:
      for (Expr& arg : args) scope.check(arg, arg.wanted != Argument::none ? arg.wanted : Argument::number);
  }
}

}  // namespace retrace::language
