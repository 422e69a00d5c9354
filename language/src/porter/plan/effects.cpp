#include "porter/plan/effects.hpp"

#include <algorithm>

namespace retrace::porter {
namespace {

bool works_on_machine(const Statement& statement) {
  return statement.is_one_of(Statement::Builtin, Statement::Restore) || statement.is_input_or_output() ||
         statement.changes_handlers();
}

/// First notes what each body does itself. Then it passes each procedure's effects on to its callers, until
/// nothing changes.
class EffectTracer {
 public:
  Effects run(const Program& program) {
    for_each_body(program, [&](const Body& body, const Procedure* procedure) {
      for (const Statement& statement : body.statements) visit(statement, procedure);
    });
    for (const Procedure& call : program.machine_code) may_do_anything(call);
    while (!learnt_of_.empty()) {
      const Procedure* callee = learnt_of_.back();
      learnt_of_.pop_back();
      waiting_.remove(*callee);
      for (const auto& [caller, call] : calls_[callee]) pass_on(*call, caller);
    }
    return std::move(effects_);
  }

 private:
  struct Call {
    const Procedure* caller;
    const Expr* call;
  };

  void visit(const Statement& statement, const Procedure* procedure) {
    if (works_on_machine(statement)) note(effects_.changes_machine, procedure);
    for (const Declarator& each : statement.names) {
      if (statement.runs_code() && !each.name.args.empty() && each.name.symbol->dynamic)
        write(each.name, procedure);
    }
    if (statement.kind == Statement::Assign || statement.kind == Statement::For)
      write(statement.args[0], procedure);
    for (const Expr& arg : statement.args) {
      if (is_place(arg.wanted) && arg.wanted != Argument::measured) write(arg, procedure);
    }
    for_each_part(statement, [&](const Expr& part) { visit(part, procedure); });
  }

  void visit(const Expr& part, const Procedure* procedure) {
    if (part.symbol != nullptr) {
      effects_.used.add(*part.symbol);
      if (procedure != nullptr && part.symbol->outlives_calls()) effects_.used_by_procedure.add(*part.symbol);
    }
    const bool is_addressed = part.wanted == Argument::addressed || part.wanted == Argument::addressed_string;
    const bool is_fixed_string =
        part.passing == Expr::Passing::copy_back && part.root().form == Expr::Variable;
    if (is_addressed || is_fixed_string) write(part, procedure);
    if (part.form == Expr::Call) calls_[part.procedure].push_back({procedure, &part});
    if (part.builtin == nullptr || part.builtin->trait == Builtin::Trait::plain) return;
    note(effects_.reads_machine, procedure);
    if (part.builtin->trait != Builtin::Trait::reads_machine) note(effects_.changes_machine, procedure);
  }

  void may_do_anything(const Procedure& machine_code) {
    for (const Symbol* parameter : machine_code.parameters) effects_.written.add(*parameter);
    for (auto* marks : {&effects_.reads_machine, &effects_.changes_machine, &effects_.writes_shared})
      note(*marks, &machine_code);
  }

  void pass_on(const Expr& call, const Procedure* caller) {
    const Procedure& callee = *call.procedure;
    for (auto* marks : {&effects_.reads_machine, &effects_.changes_machine, &effects_.writes_shared}) {
      if ((*marks)(callee)) note(*marks, caller);
    }
    note_writes(effects_.writes[&callee], caller);
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      const Expr& arg = call.args[i];
      if (arg.passing == Expr::Passing::value || !effects_.written(*callee.parameters[i])) continue;
      write(arg, caller);
      if (arg.form == Expr::WholeArray) effects_.written_by_procedure.add(*arg.symbol);
    }
  }

  void write(const Expr& place, const Procedure* procedure) {
    const Symbol& symbol = *place.root().symbol;
    if (effects_.written.add(symbol) && symbol.role == Symbol::Parameter) revisit_callers(*symbol.owner);
    if (procedure == nullptr || !symbol.outlives_calls()) return;
    effects_.written_by_procedure.add(symbol);
    note(effects_.writes_shared, procedure);
    Effects::Variables one;
    one.set(effects_.bit_of.try_emplace(&symbol, effects_.bit_of.size() % one.size()).first->second);
    note_writes(one, procedure);
  }

  void note_writes(const Effects::Variables& variables, const Procedure* procedure) {
    if (procedure == nullptr) return;
    Effects::Variables& known = effects_.writes[procedure];
    if ((variables & ~known).none()) return;
    known |= variables;
    revisit_callers(*procedure);
  }

  void note(Marks<Procedure>& marks, const Procedure* procedure) {
    if (procedure != nullptr && marks.add(*procedure)) revisit_callers(*procedure);
  }

  void revisit_callers(const Procedure& procedure) {
    if (waiting_.add(procedure)) learnt_of_.push_back(&procedure);
  }

  Effects effects_;
  std::unordered_map<const Procedure*, std::vector<Call>> calls_;  // by callee
  std::vector<const Procedure*> learnt_of_;
  Marks<Procedure> waiting_;
};

}  // namespace

Effects::Variables Effects::bits_of(const Symbol& variable) const {
  return bit_of.contains(&variable) ? Variables().set(bit_of.at(&variable)) : Variables();
}

bool Effects::may_write(const Procedure& procedure, const Symbol& variable) const {
  return writes_shared(procedure) && bit_of.contains(&variable) &&
         writes.at(&procedure)[bit_of.at(&variable)];
}

bool Effects::writes_parameters(const Procedure& procedure) const {
  return std::ranges::any_of(procedure.parameters, [this](const Symbol* each) { return written(*each); });
}

bool Effects::changes_variables(const Expr& call) const {
  return call.form == Expr::Call && (writes_shared(*call.procedure) || writes_parameters(*call.procedure));
}

Effects trace_effects(const Program& program) { return EffectTracer().run(program); }

}  // namespace retrace::porter
