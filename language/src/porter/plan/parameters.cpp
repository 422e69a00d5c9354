#include "porter/plan/parameters.hpp"

#include <algorithm>

#include "porter/plan/plan.hpp"

namespace retrace::porter {
namespace {

constexpr std::size_t most_overloads = 2;  // with more than this, BYVAL is easier to read

template <class Visit>
void for_each_call(const Program& program, Visit visit) {
  for_each_body(program, [&](const Body& body, const Procedure*) {
    for (const Statement& statement : body.statements) {
      for_each_part(statement, [&](const Expr& part) {
        if (part.form == Expr::Call && part.procedure->kind != Procedure::DefFn &&
            !part.procedure->is_machine_code)
          visit(part);
      });
    }
  });
}

/// Whether this very call may change the variable of that argument, other than through its parameter.
bool is_changed_by_alias(const Plan& plan, const Expr& call, std::size_t index) {
  const Effects& effects = plan.effects;
  const Symbol& variable = *call.args[index].root().symbol;
  const bool is_interrupted = plan.program.has_traps || plan.program.handles_errors;
  if (variable.addressed || effects.may_write(*call.procedure, variable)) return true;
  if (is_interrupted && variable.outlives_calls() && effects.written(variable)) return true;
  for (std::size_t i = 0; i < call.args.size(); ++i) {
    if (i == index) continue;
    const Expr& other = call.args[i];
    if (any_part(other, [&](const Expr& part) { return effects.changes_variables(part); })) return true;
    if (other.passing == Expr::Passing::value || !effects.written(*call.procedure->parameters[i])) continue;
    const Symbol& changed = *other.root().symbol;
    if (&changed == &variable || (is_reference(changed) && variable.outlives_calls())) return true;
  }
  return false;
}

Parameters::Overload overload_for(const Plan& plan, const Marks<Symbol>& by_value, const Expr& call) {
  Parameters::Overload overload;
  for (std::size_t i = 0; i < call.args.size(); ++i) {
    const Symbol& parameter = *call.procedure->parameters[i];
    overload.push_back(call.args[i].passing == Expr::Passing::value && plan.effects.written(parameter) &&
                       !by_value(parameter));
  }
  return overload;
}

}  // namespace

Marks<Symbol> find_aliased(const Plan& plan) {
  Marks<Symbol> aliased;
  std::vector<const Symbol*> news;
  std::unordered_map<const Symbol*, std::vector<const Symbol*>> passed_on_as;
  for_each_call(plan.program, [&](const Expr& call) {
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      if (call.args[i].passing != Expr::Passing::reference) continue;
      const Symbol* parameter = call.procedure->parameters[i];
      passed_on_as[call.args[i].root().symbol].push_back(parameter);
      if (is_changed_by_alias(plan, call, i) && aliased.add(*parameter)) news.push_back(parameter);
    }
  });
  for (std::size_t i = 0; i < news.size(); ++i) {
    for (const Symbol* parameter : passed_on_as[news[i]]) {
      if (aliased.add(*parameter)) news.push_back(parameter);
    }
  }
  return aliased;
}

Referents find_referents(const Plan& plan) {
  Referents referents;
  std::vector<const Symbol*> news;
  std::unordered_map<const Symbol*, std::vector<const Symbol*>> passed_on_as;
  const auto add = [&](const Symbol* parameter, const Effects::Variables& variables) {
    Effects::Variables& known = referents[parameter];
    if ((variables & ~known).any()) news.push_back(parameter);
    known |= variables;
  };
  for_each_call(plan.program, [&](const Expr& call) {
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      if (call.args[i].passing == Expr::Passing::value) continue;
      const Symbol& variable = *call.args[i].root().symbol;
      passed_on_as[&variable].push_back(call.procedure->parameters[i]);
      add(call.procedure->parameters[i],
          variable.addressed ? Effects::Variables().set() : plan.effects.bits_of(variable));
    }
  });
  while (!news.empty()) {
    const Symbol* const passed = news.back();
    news.pop_back();
    for (const Symbol* parameter : passed_on_as[passed]) add(parameter, referents[passed]);
  }
  return referents;
}

Parameters plan_parameters(const Plan& plan) {
  Marks<Symbol> takes_variable;
  // It is given a BYREF. Compilers disagree on whether that also binds to a `Single&&`.
  Marks<Procedure> takes_copy;
  for_each_call(plan.program, [&](const Expr& call) {
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      if (call.args[i].passing != Expr::Passing::value) takes_variable.add(*call.procedure->parameters[i]);
      if (plan.ordering.copied_back(call.args[i])) takes_copy.add(*call.procedure);
    }
  });

  Parameters result;
  for (const Procedure& procedure : plan.program.procedures) {
    for (const Symbol* parameter : procedure.parameters) {
      const bool is_value = plan.effects.written(*parameter)
                                ? !takes_variable(*parameter) && parameter->type.kind != Type::User
                                : !plan.aliased(*parameter) && parameter->type.is_number();
      if (!parameter->is_array && (is_value || !is_reference(*parameter))) result.by_value.add(*parameter);
    }
  }

  for_each_call(plan.program, [&](const Expr& call) {
    const auto overload = overload_for(plan, result.by_value, call);
    if (takes_copy(*call.procedure) || std::ranges::count(overload, true) == 0) return;
    auto& known = result.overloads[call.procedure];
    if (known.size() <= most_overloads && std::ranges::count(known, overload) == 0) known.push_back(overload);
  });
  std::erase_if(result.overloads, [](const auto& each) { return each.second.size() > most_overloads; });
  return result;
}

}  // namespace retrace::porter
