#include "guards.hpp"

#include <algorithm>
#include <unordered_set>

#include "constants.hpp"
#include "text.hpp"

namespace retrace::porter {
namespace {

bool leaves_the_line(const Statement& statement) {
  const bool jumps = statement.kind >= Statement::Exit && statement.kind != Statement::OnError;
  return jumps || any_part(statement, [](const Expr& part) { return part.form == Expr::Call; });
}

/// Many programs arm a handler for a few statements and then say ON ERROR GOTO 0. Marks such stretches, and
/// tells whether control is sure to stay inside each until its end.
bool mark_stretches(Body& body) {
  const Statement* start = nullptr;
  for (Statement& statement : body.statements) {
    if (statement.kind == Statement::OnError && !statement.targets.empty() && start == nullptr)
      start = &statement;
    if (start == nullptr) continue;
    statement.guarded = true;
    if (leaves_the_line(statement) || (statement.opener >= 0 && &body.statements[statement.opener] < start))
      return false;
    if (statement.kind == Statement::OnError && statement.targets.empty() && statement.depth == start->depth)
      start = nullptr;
  }
  return start == nullptr;
}

/// Whether something can take control away in the middle of a stretch, and not bring it back.
bool can_divert(const Statement& statement) {
  if (statement.kind == Statement::OnError)
    return !statement.targets.empty() && !statement.targets[0].label->is_function;
  return statement.kind == Statement::OnEvent ||
         (statement.kind == Statement::Resume && !statement.targets.empty());
}

/// An error inside a handler ends the program, unless the main program has merely run on into it.
void unguard_handlers(Body& module, const Layout& layout) {
  std::unordered_set<const Label*> run_into;
  for (const Piece& piece : layout.main.pieces) run_into.insert(piece.falls_into);
  for (const Routine& routine : layout.subroutines) {
    for (const Piece& piece : routine.pieces) {
      if (run_into.contains(routine.entry)) {
        run_into.insert(piece.falls_into);
      } else if (routine.is_handler) {
        for (int i = piece.first; i < piece.end; ++i) module.statements[i].guarded = false;
      }
    }
  }
}

}  // namespace

void mark_guards(Program& program, const Layout& layout) {
  bool contained = true;
  for_each_body(program, [&](Body& body, const Procedure*) {
    contained = contained && std::none_of(body.statements.begin(), body.statements.end(), can_divert) &&
                mark_stretches(body);
  });
  for_each_body(program, [&](Body& body, const Procedure*) {
    for (Statement& statement : body.statements) statement.guarded |= !contained;
  });
  unguard_handlers(program.module, layout);
}

bool can_fail(const Expr& expr) {
  if (expr.value) return false;
  if (expr.form == Expr::Element || expr.form == Expr::Call) return true;
  if (expr.form == Expr::Builtin && !expr.args.empty()) return true;
  if ((expr.form == Expr::Unary || expr.form == Expr::Binary) && !is_relation(expr.text)) {
    const bool is_logic = is_letter(expr.text[0]) && expr.text != "MOD";
    if (!is_logic || !expr.args.front().type.is_whole() || !expr.args.back().type.is_whole()) return true;
  }
  return std::any_of(expr.args.begin(), expr.args.end(), can_fail);
}

/// NEXT can overflow only near the end of the counter's range.
bool loop_can_fail(const Statement& loop) {
  const auto& args = loop.args;
  const auto step = args.size() > 3 ? args[3].value : 1;
  const auto kind = args[0].type.kind;
  if (kind >= Type::Single) return std::any_of(args.begin(), args.end(), can_fail);
  return !args[1].value || !args[2].value || !step || !stored_value(*args[1].value, kind) ||
         !stored_value(*args[2].value, kind) || !stored_value(*step, kind) ||
         !stored_value(*args[2].value + *step, kind);
}

}  // namespace retrace::porter
