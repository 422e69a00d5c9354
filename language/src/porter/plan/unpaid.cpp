#include "porter/plan/unpaid.hpp"

#include "porter/plan/plan.hpp"

namespace retrace::porter {

Marks<Statement> find_unpaid(const Plan& plan) {
  Marks<Statement> unpaid;
  if (!plan.options.for_speed || plan.program.has_traps) return unpaid;
  const auto may_see_clock = [](const Expr& part) {
    const auto trait = part.builtin != nullptr ? part.builtin->trait : Builtin::Trait::plain;
    return part.form == Expr::Call || (trait != Builtin::Trait::plain && trait != Builtin::Trait::random);
  };
  const auto is_plain = [&](const Statement& statement) {
    return statement.kind == Statement::Assign && statement.args[0].type.is_number() &&
           !plan.trapped(statement) && !any_part(statement, may_see_clock);
  };
  for_each_body(plan.program, [&](const Body& body, const Procedure*) {
    for (std::size_t i = 1; i < body.statements.size(); ++i) {
      if (!is_plain(body.statements[i - 1]) || !is_plain(body.statements[i])) continue;
      unpaid.add(body.statements[i - 1]);
      unpaid.add(body.statements[i]);
    }
  });
  return unpaid;
}

}  // namespace retrace::porter
