#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

#include "analysis.hpp"
#include "builtins.hpp"

namespace retrace::porter {
namespace {

/// Flags that raise other flags, such as "this parameter is written, so its arguments are".
class Implications {
 public:
  void add(bool& cause, bool& effect) { effects_[&cause].push_back(&effect); }

  void settle() {
    std::vector<bool*> raised;
    for (const auto& each : effects_) {
      if (*each.first) raised.push_back(each.first);
    }
    while (!raised.empty()) {
      const auto found = effects_.find(raised.back());
      raised.pop_back();
      if (found == effects_.end()) continue;
      for (bool* effect : found->second) {
        if (!std::exchange(*effect, true)) raised.push_back(effect);
      }
    }
  }

 private:
  std::unordered_map<bool*, std::vector<bool*>> effects_;
};

bool outlives_call(const Symbol& symbol) { return symbol.owner == nullptr || symbol.is_static; }
bool is_reference(const Symbol& symbol) {
  return symbol.role == Symbol::Parameter && symbol.owner->kind != Procedure::DefFn;
}

/// Notes what one body reads and writes.
class Uses {
 public:
  Uses(Procedure* procedure, Implications& implications, bool& always)
      : procedure_(procedure), implications_(implications), always_(always) {}

  void visit(Statement& statement) {
    const auto kind = statement.kind;
    if (kind == Statement::Builtin || kind == Statement::Print || kind == Statement::Restore ||
        kind >= Statement::OnError) {
      affects_machine_if(always_);
    }
    for (Declarator& declarator : statement.names) {
      if (!statement.runs_code() || declarator.name.args.empty()) continue;
      for (Expr& bound : declarator.name.args) visit(bound);
      if (declarator.name.symbol->dynamic) writes_if(always_, *declarator.name.symbol);
    }
    for (Expr& arg : statement.args) {
      const bool is_target =
          (kind == Statement::Assign || kind == Statement::For) && &arg == statement.args.data();
      const bool is_changed = kind == Statement::Builtin &&
                              statement.builtin->trait == BuiltinStatement::Writes &&
                              (arg.wanted == 'a' || arg.wanted == 'w');
      if (is_target || is_changed) writes_if(always_, *arg.root().symbol);
      visit(arg);
    }
  }

 private:
  void visit(Expr& expr) {
    if (expr.symbol != nullptr) {
      expr.symbol->used = true;
      if (procedure_ != nullptr && outlives_call(*expr.symbol)) expr.symbol->used_by_procedure = true;
    }
    if (expr.wanted == 'v' || expr.wanted == 't') writes_if(always_, *expr.root().symbol);
    if (expr.builtin != nullptr && expr.builtin->trait >= BuiltinFunction::Random)
      affects_machine_if(always_);
    if (expr.builtin != nullptr && expr.builtin->trait != BuiltinFunction::Pure && procedure_ != nullptr) {
      procedure_->reads_machine = true;
    }
    if (expr.form == Expr::Call) call(expr);
    for (Expr& arg : expr.args) visit(arg);
  }

  void call(Expr& expr) {
    Procedure& callee = *expr.procedure;
    affects_machine_if(callee.has_effects);
    if (procedure_ != nullptr) {
      implications_.add(callee.writes_shared, procedure_->writes_shared);
      implications_.add(callee.reads_machine, procedure_->reads_machine);
    }
    for (std::size_t i = 0; i < expr.args.size(); ++i) {
      const Expr& arg = expr.args[i];
      if (is_reference(*callee.parameters[i]) && (arg.is_lvalue() || arg.form == Expr::WholeArray)) {
        writes_if(callee.parameters[i]->written, *arg.root().symbol);
        if (arg.form == Expr::WholeArray)
          implications_.add(callee.parameters[i]->written, arg.symbol->written_by_procedure);
      }
    }
  }

  void affects_machine_if(bool& cause) {
    if (procedure_ != nullptr) implications_.add(cause, procedure_->has_effects);
  }

  void writes_if(bool& cause, Symbol& symbol) {
    implications_.add(cause, symbol.written);
    if (procedure_ == nullptr || !outlives_call(symbol)) return;
    implications_.add(cause, symbol.written_by_procedure);
    implications_.add(cause, procedure_->writes_shared);
  }

  Procedure* procedure_;
  Implications& implications_;
  bool& always_;
};

/// What evaluating an expression may change, and what its value may depend on.
struct Footprint {
  enum Resource { random = 1, machine = 2, shared_variables = 4, arguments = 8 };

  int reads = 0;
  int writes = 0;
  bool reads_clock = false;
  bool moves_clock = false;

  void include(const Footprint& other) {
    reads |= other.reads;
    writes |= other.writes;
    reads_clock |= other.reads_clock;
    moves_clock |= other.moves_clock;
  }

  bool disturbs(const Footprint& other) const {
    return (writes & (other.reads | other.writes)) != 0 || (moves_clock && other.reads_clock);
  }
  bool conflicts_with(const Footprint& other) const { return disturbs(other) || other.disturbs(*this); }
};

/// Decides for one statement how arguments are passed and which operands are hoisted.
class Ordering {
 public:
  void visit(Statement& statement) {
    auto& args = statement.args;
    for (Expr& arg : args) choose_passing(arg);
    for (Declarator& declarator : statement.names) {
      for (Expr& bound : declarator.name.args) choose_passing(bound);
      order(declarator.name.args);
    }
    const auto kind = statement.kind;
    const bool chained = kind == Statement::Builtin &&
                         (statement.builtin->cpp == "READ" || statement.builtin->cpp == "INPUT_FILE");
    if (kind == Statement::Assign) {  // QBasic, like C++, evaluates the right side first
      const Footprint value = footprint(args[1]), target = order(args[0].args);
      if (value.conflicts_with(target)) hoist(args[1]);
    } else if (kind == Statement::Print || kind == Statement::Case || chained) {
      for (Expr& arg : args) footprint(arg);  // C++ keeps these in order by itself
    } else if (kind == Statement::For) {
      order(std::span(args).subspan(1));
    } else if (kind == Statement::Call) {
      order(args[0].args);
    } else {
      order(args);
    }
  }

 private:
  void choose_passing(Expr& expr) {
    for (Expr& arg : expr.args) choose_passing(arg);
    if (expr.form != Expr::Call) return;
    for (std::size_t i = 0; i < expr.args.size(); ++i) {
      Expr& arg = expr.args[i];
      const Symbol& parameter = *expr.procedure->parameters[i];
      if (!is_reference(parameter)) continue;
      if (!arg.is_lvalue() && arg.form != Expr::WholeArray) {
        if (parameter.written || ungrouped(arg).is_lvalue()) arg.passing = Expr::Copy;
        continue;
      }
      arg.wanted = 'r';
      if (parameter.written) changed_.insert(arg.root().symbol);
      if (parameter.is_array) continue;
      const bool needs_copy =
          (arg.type.length > 0 && parameter.written) ||
          (arg.root().form == Expr::Element && can_reach(expr, *arg.root().symbol, parameter));
      if (needs_copy) arg.passing = Expr::CopyBack;
    }
  }

  /// QBasic passes a copy of an element and writes it back. Only a callee that sees the array can tell.
  static bool can_reach(const Expr& call, const Symbol& array, const Symbol& parameter) {
    const auto is_whole_array = [](const Expr& arg) { return arg.form == Expr::WholeArray; };
    const bool gets_arrays = std::any_of(call.args.begin(), call.args.end(), is_whole_array);
    const bool is_parameter = array.role == Symbol::Parameter;
    const bool may_write_array =
        (array.written_by_procedure || is_parameter) && (call.procedure->writes_shared || gets_arrays);
    const bool may_read_old_value =
        parameter.written && (array.used_by_procedure || is_parameter || gets_arrays);
    return may_write_array || may_read_old_value;
  }

  int resources_of(const Expr& variable) const {
    const Symbol& symbol = *variable.root().symbol;
    const bool shared = symbol.written_by_procedure || is_reference(symbol);
    return (shared ? Footprint::shared_variables : 0) |
           (changed_.contains(&symbol) ? Footprint::arguments : 0);
  }

  Footprint footprint(Expr& expr) {
    Footprint total = order(expr.args, expr.form == Expr::Point);
    if (expr.form == Expr::Variable || expr.form == Expr::Element) total.reads |= resources_of(expr);
    if (expr.builtin != nullptr) {
      const auto trait = expr.builtin->trait;
      if (trait != BuiltinFunction::Pure && trait != BuiltinFunction::Random)
        total.reads |= Footprint::machine;
      total.writes |= trait == BuiltinFunction::Random       ? Footprint::random
                      : trait == BuiltinFunction::TakesInput ? Footprint::machine
                                                             : 0;
      total.reads_clock |= trait == BuiltinFunction::ReadsClock || trait == BuiltinFunction::TakesInput;
    }
    if (expr.form == Expr::Call) total.include(footprint_of_call(expr));
    return total;
  }

  static Footprint footprint_of_call(Expr& call) {
    const Procedure& callee = *call.procedure;
    Footprint own{
        .reads = Footprint::shared_variables, .reads_clock = callee.reads_machine, .moves_clock = true};
    if (callee.reads_machine) own.reads |= Footprint::machine;
    if (callee.has_effects) own.writes |= Footprint::random | Footprint::machine;
    if (callee.writes_shared) own.writes |= Footprint::shared_variables;
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      if (call.args[i].wanted == 'r' && callee.parameters[i]->written) own.writes |= Footprint::arguments;
      call.hoisted |=
          call.args[i].passing == Expr::CopyBack;  // the copy goes back when the C++ statement ends
    }
    return own;
  }

  /// Whether an operand stands for a place, not a value. QBasic takes strings that way too.
  static bool is_place(const Expr& expr) {
    if (expr.form == Expr::WholeArray || expr.form == Expr::Word) return true;
    const bool by_reference = std::string_view("rvtal").find(expr.wanted) != std::string_view::npos;
    return expr.is_lvalue() && (by_reference || !expr.type.is_number());
  }

  static void hoist(Expr& expr) {
    if (!is_place(expr) && expr.form != Expr::Point && expr.form != Expr::Range) {
      expr.hoisted = true;
      return;
    }
    for (Expr& part : expr.args) {
      if (!part.value) hoist(part);
    }
  }

  Footprint order(std::span<Expr> operands, bool in_braces = false) {
    std::vector<Footprint> each;
    each.reserve(operands.size());
    Footprint places;
    for (Expr& operand : operands) {
      each.push_back(footprint(operand));
      if (is_place(operand) && operand.is_lvalue()) places.reads |= resources_of(operand);
    }
    Footprint later;
    bool later_hoists = false;
    for (std::size_t i = operands.size(); i-- > 0;) {
      const bool out_of_order = each[i].conflicts_with(later) && (!in_braces || later_hoists);
      if (out_of_order || (!is_place(operands[i]) && each[i].disturbs(places))) hoist(operands[i]);
      later.include(each[i]);
      later_hoists |= in_braces && any_part(operands[i], [](const Expr& part) { return part.hoisted; });
    }
    return later;
  }

  std::unordered_set<const Symbol*> changed_;  // by being passed in this statement
};

}  // namespace

void trace_effects(Program& program) {
  Implications implications;
  bool always = true;
  for_each_body(program, [&](Body& body, Procedure* procedure) {
    Uses uses(procedure, implications, always);
    for (Statement& statement : body.statements) uses.visit(statement);
  });
  implications.settle();
  for_each_body(program, [](Body& body, Procedure*) {
    for (Statement& statement : body.statements) Ordering().visit(statement);
  });
}

}  // namespace retrace::porter
