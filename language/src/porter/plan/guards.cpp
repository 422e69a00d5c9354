#include "porter/plan/guards.hpp"

#include <algorithm>

namespace retrace::porter {
namespace {

bool may_transfer_control(const Statement& statement) {
  const bool jumps = statement.may_jump() && statement.kind != Statement::OnError;
  return jumps || any_part(statement, has_call);
}

/// Many programs arm a handler for a few statements and then say ON ERROR GOTO 0. Marks such stretches, and
/// tells whether control is sure to stay inside each until its end.
bool mark_stretches(const Body& body, Marks<Statement>& trapped) {
  const Statement* start = nullptr;
  for (const Statement& statement : body.statements) {
    if (statement.kind == Statement::OnError && !statement.targets.empty() && start == nullptr)
      start = &statement;
    if (start == nullptr) continue;
    trapped.add(statement);
    if (may_transfer_control(statement) ||
        (statement.opener >= 0 && &body.statements[statement.opener] < start))
      return false;
    if (statement.kind == Statement::OnError && statement.targets.empty() && statement.depth == start->depth)
      start = nullptr;
  }
  return start == nullptr;
}

/// An error inside a handler ends the program, unless the main program has merely run on into it.
void unmark_handlers(const Body& module, const RoutineLayout& layout, Marks<Statement>& trapped) {
  std::unordered_set<const Label*> run_into;
  for (const Piece& piece : layout.main.pieces) run_into.insert(piece.falls_into);
  for (const Routine& routine : layout.subroutines) {
    for (const Piece& piece : routine.pieces) {
      if (run_into.contains(routine.entry)) {
        run_into.insert(piece.falls_into);
      } else if (routine.entry->handles_errors) {
        for (int i = piece.first; i < piece.end; ++i) trapped.remove(module.statements[i]);
      }
    }
  }
}

/// A real number overflows only as it is stored, and a string may find no space.
bool store_can_fail(const Type& target, const Expr& source) {
  if (target.kind != Type::Single && target.kind != Type::Double) return target == Type{Type::String};
  if (source.value) return !stored_value(*source.value, target.kind);
  return !source.type.is_whole() && !(source.is_lvalue() && source.type == target);
}

bool is_known_character(const Expr& call) {
  return call.builtin->id == Builtin::Id::chr && call.args[0].value >= 0 && call.args[0].value <= 255;
}

unsigned errors_of_operator(const Expr& operation) {
  const auto divisor = operation.args.back().value;
  if (operation.type.kind == Type::String) return any_error;
  if (operation.value) return 0;
  switch (operation.op) {
    case Operator::negate:
    case Operator::add:
    case Operator::subtract:
    case Operator::multiply: return operation.type.is_whole() ? overflow_error : 0U;
    case Operator::divide: return divisor.value_or(0) != 0 ? 0 : division_error | overflow_error;
    case Operator::divide_whole:
    case Operator::modulo: return divisor >= 1 ? 0U : division_error;
    case Operator::power: return any_error;
    default: return 0;
  }
}

}  // namespace

Marks<Statement> find_trapped(const Program& program, const RoutineLayout& layout) {
  Marks<Statement> trapped;
  if (!program.handles_errors) return trapped;
  // These statements can leave a stretch in the middle, and never return to it.
  const auto can_divert = [&](const Statement& statement) {
    if (statement.targets.empty()) return false;
    if (statement.kind == Statement::OnError) return !layout.is_function(*statement.targets[0].label);
    return statement.kind == Statement::OnEvent || statement.kind == Statement::Resume;
  };
  bool contained = true;
  for_each_body(program, [&](const Body& body, const Procedure*) {
    contained =
        contained && std::ranges::none_of(body.statements, can_divert) && mark_stretches(body, trapped);
  });
  for_each_body(program, [&](const Body& body, const Procedure*) {
    for (const Statement& statement : body.statements) {
      if (!contained) trapped.add(statement);
    }
  });
  unmark_handlers(program.module, layout, trapped);
  return trapped;
}

unsigned errors_of(const Expr& expr) {
  const unsigned of_conversion = expr.must_fit != Type::None ? overflow_error : 0U;
  switch (expr.form) {
    case Expr::Element: return subscript_error | of_conversion;
    case Expr::Call: return any_error;
    case Expr::Builtin: return expr.args.empty() || is_known_character(expr) ? of_conversion : any_error;
    case Expr::Unary:
    case Expr::Binary: return errors_of_operator(expr) | of_conversion;
    default: return of_conversion;
  }
}

bool statement_can_fail(const Statement& statement) {
  const auto& args = statement.args;
  const auto is_made = [](const Declarator& each) {
    return !each.name.args.empty() && each.name.symbol->dynamic;
  };
  switch (statement.kind) {
    case Statement::Assign:
      return can_fail(args[0]) || can_fail(args[1]) || store_can_fail(args[0].type, args[1]);
    case Statement::Dim: return std::ranges::any_of(statement.names, is_made);
    case Statement::Builtin: return !statement.is(Builtin::Trait::ends);
    case Statement::Restore:
    case Statement::ExitFor:
    case Statement::ExitDo:
    case Statement::ExitProcedure:
    case Statement::Goto:
    case Statement::Gosub:
    case Statement::OnError: return false;
    default: return statement.runs_code();
  }
}

}  // namespace retrace::porter
