#include "porter/plan/ordering.hpp"

#include <algorithm>
#include <bit>

#include "porter/plan/plan.hpp"

namespace retrace::porter {
namespace {

/// What working out an expression may change, and what it may depend on.
struct Footprint {
  enum Resource { random = 1, machine = 2, clock = 4, shared_variables = 8, arguments = 16 };

  int reads = 0;
  int writes = 0;
  unsigned errors = 0;
  bool moves_clock = false;
  // A FUNCTION that writes long-lived variables by their own names disturbs only what reads those.
  Effects::Variables variables_read{}, variables_written{};

  void include(const Footprint& other) {
    reads |= other.reads;
    writes |= other.writes;
    errors |= other.errors;
    moves_clock |= other.moves_clock;
    variables_read |= other.variables_read;
    variables_written |= other.variables_written;
  }

  bool disturbs(const Footprint& other) const {
    return (writes & (other.reads | other.writes)) != 0 || (moves_clock && (other.reads & clock) != 0) ||
           (variables_written & other.variables_read).any();
  }

  bool changes_anything() const { return writes != 0 || variables_written.any(); }
};

using Operands = std::vector<const Expr*>;

Operands operands_of(std::span<const Expr> list, const Builtin* row = nullptr) {
  Operands evaluation_index;
  for (std::size_t i = 0; i < list.size(); ++i)
    evaluation_index.push_back(&list[row ? row->evaluation_index(i, list.size()) : i]);
  return evaluation_index;
}

class StatementOrder {
 public:
  StatementOrder(const Plan& plan, Ordering& result, const Statement& statement)
      : effects_(plan.effects),
        aliased_(plan.aliased),
        referents_(plan.referents),
        result_(result),
        statement_(statement),
        strict_(plan.is_strict(statement)),
        handles_errors_(plan.program.handles_errors) {}

  void run() {
    const auto& args = statement_.args;
    const auto kind = statement_.kind;
    for_each_part(statement_, [this](const Expr& part) { prepare(part); });
    if (strict_ && kind == Statement::Builtin) check_now(args);
    if (kind == Statement::Builtin && !args.empty() && args[0].passing == Expr::Passing::copy_back) {
      result_.copied_back.add(args[0]);
      result_.hoisted.add(args[0]);
    }
    for (const Declarator& declarator : statement_.names) order(operands_of(declarator.name.args));
    if (kind == Statement::Assign && args[0].type.kind == Type::User) {
      order({&args[1], &args[0]});
    } else if (kind == Statement::Assign) {
      assignment(args[0], args[1]);
    } else if (kind == Statement::Call) {
      order(operands_of(args[0].args));
    } else if (kind == Statement::Case) {
      for (const Expr& tests : args) each_by_itself(tests.args);
    } else if (statement_.is_one_of(Statement::Print, Statement::Lprint, Statement::Write,
                                    Statement::InputFile) ||
               statement_.is(Builtin::Trait::for_each_argument)) {
      each_by_itself(args);
    } else {
      order(operands_of(std::span(args).subspan(kind == Statement::For ? 1 : 0), statement_.builtin));
    }
  }

 private:
  void prepare(const Expr& part) {
    if (strict_ && part.form == Expr::Builtin) check_now(part.args);
    if (part.form != Expr::Call) return;
    for (std::size_t i = 0; i < part.args.size(); ++i) {
      const Expr& arg = part.args[i];
      if (arg.passing == Expr::Passing::value) continue;
      const bool is_written = effects_.written(*part.procedure->parameters[i]);
      const bool is_copied =
          arg.passing == Expr::Passing::copy_back &&
          (strict_ || part.procedure->is_machine_code || shows_copy(part, arg, is_written));
      if (is_copied) result_.copied_back.add(arg);
      if (is_copied && has_rival(part, arg)) aliased_copies_.add(arg);
      if (is_copied || is_written) changed_.add(*arg.root().symbol);
    }
  }

  static bool has_rival(const Expr& call, const Expr& arg) {
    const Symbol& variable = *arg.root().symbol;
    return std::ranges::any_of(call.args, [&](const Expr& other) {
      if (&other == &arg || other.passing != Expr::Passing::copy_back) return false;
      const bool are_fields =
          arg.form == Expr::Field && other.form == Expr::Field && !arg.type.record && !other.type.record;
      if (are_fields && arg.symbol != other.symbol) return false;
      return other.root().symbol == &variable || is_reference(variable) || is_reference(*other.root().symbol);
    });
  }

  void check_now(const std::vector<Expr>& args) {
    for (const Expr& arg : args) {
      if (arg.must_fit != Type::None) result_.checked.add(arg);
    }
  }

  /// QBasic passes an element as a copy. That matters only if the callee also reaches the variable by another
  /// way.
  bool shows_copy(const Expr& call, const Expr& arg, bool is_written) const {
    const Symbol& variable = *arg.root().symbol;
    bool passed_again = false, changed_meanwhile = false;
    for (const Expr& other : call.args) {
      const bool is_rival = other.passing != Expr::Passing::value && other.root().symbol == &variable;
      passed_again |= &other != &arg && (is_rival || other.form == Expr::WholeArray);
      changed_meanwhile |= &other > &arg && any_part(other, [this](const Expr& part) {
        return effects_.changes_variables(part);
      });
    }
    const bool is_parameter = variable.role == Symbol::Parameter;
    const bool may_be_written = is_parameter ? aliased_(variable) && effects_.writes_shared(*call.procedure)
                                             : effects_.may_write(*call.procedure, variable);
    const bool may_be_read = effects_.used_by_procedure(variable) || is_parameter || handles_errors_;
    return changed_meanwhile || (passed_again && effects_.writes_parameters(*call.procedure)) ||
           may_be_written || (is_written && (may_be_read || arg.type.length > 0));
  }

  int resources_of(const Expr& variable) const {
    const Symbol& symbol = *variable.root().symbol;
    const bool is_shared =
        is_reference(symbol) || (strict_ ? symbol.outlives_calls() : effects_.written_by_procedure(symbol));
    return (is_shared ? Footprint::shared_variables : 0) | (symbol.addressed ? Footprint::machine : 0) |
           (changed_(symbol) ? Footprint::arguments : 0);
  }

  Footprint reading_of(const Expr& variable) const {
    const Symbol& symbol = *variable.root().symbol;
    const auto referents = referents_.find(&symbol);
    return {.reads = resources_of(variable),
            .variables_read = referents != referents_.end() ? referents->second : effects_.bits_of(symbol)};
  }

  Footprint footprint(const Expr& expr) {
    Footprint total = order(operands_of(expr.args), expr.form == Expr::Point);
    total.errors |= errors_of(expr);
    if (expr.form == Expr::Variable || expr.form == Expr::Element) total.include(reading_of(expr));
    if (expr.form == Expr::Builtin) total.include(footprint_of(expr.builtin->trait));
    if (expr.form == Expr::Call) total.include(footprint_of_call(expr));
    if (aliased_copies_(expr)) total.writes |= Footprint::arguments;
    return total;
  }

  static Footprint footprint_of(Builtin::Trait trait) {
    if (trait == Builtin::Trait::plain) return {};
    if (trait == Builtin::Trait::random) return {.writes = Footprint::random};
    return {.reads = Footprint::machine | Footprint::clock,
            .writes = trait == Builtin::Trait::changes_machine ? Footprint::machine : 0};
  }

  /// In a strict statement a call may do anything, since a handler or a trap may run inside it.
  Footprint footprint_of_call(const Expr& call) {
    const Procedure& callee = *call.procedure;
    Footprint own{.reads = Footprint::shared_variables, .moves_clock = true};
    own.variables_read.set();
    if (effects_.writes.contains(&callee)) own.variables_written = effects_.writes.at(&callee);
    const bool runs_machine_code = effects_.writes_shared(callee) && own.variables_written.none();
    if (effects_.reads_machine(callee)) own.reads |= Footprint::machine | Footprint::clock;
    if (strict_ || effects_.changes_machine(callee)) own.writes |= Footprint::random | Footprint::machine;
    if (strict_ || runs_machine_code) own.writes |= Footprint::shared_variables;
    for (const Expr& arg : call.args) {
      if (arg.passing == Expr::Passing::value) continue;
      own.reads |= resources_of(arg);
      if (changed_(*arg.root().symbol)) own.writes |= resources_of(arg);
      if (result_.copied_back(arg))
        result_.hoisted.add(call);  // the copy is written back when that C++ statement ends
    }
    return own;
  }

  bool conflict(const Footprint& a, const Footprint& b) const {
    // If an error ends the program, its variables no longer matter. Only what a call did to the screen or the
    // files can still be seen.
    const auto is_cut_off = [&](const Footprint& work, const Footprint& failing) {
      const bool shows =
          strict_ ? work.writes != 0 : work.moves_clock && (work.writes & Footprint::machine) != 0;
      return shows && failing.errors != 0;
    };
    const bool errors_differ = a.errors != 0 && b.errors != 0 && !std::has_single_bit(a.errors | b.errors);
    return a.disturbs(b) || b.disturbs(a) || is_cut_off(a, b) || is_cut_off(b, a) ||
           (strict_ && errors_differ);
  }

  /// Moves the operand and its conversion into a temporary, so that they happen before `later`.
  void hoist(const Expr& operand, const Footprint& later) {
    if (operand.form == Expr::Point || operand.form == Expr::Range) {
      Footprint after = later;
      for (std::size_t i = operand.args.size(); i-- > 0;) {
        const Expr& part = operand.args[i];
        const Footprint own = footprint(part);
        if (own.changes_anything() || own.errors != 0 || conflict(own, after)) hoist(part, after);
        after.include(own);
      }
      return;
    }
    const bool is_checked = check_before(operand, later);
    const bool is_fixed = result_.is_by_reference(operand) ? operand.root().form != Expr::Element
                                                           : operand.value && !can_fail(operand);
    if (is_checked || !is_fixed) result_.hoisted.add(operand);
  }

  bool check_before(const Expr& operand, const Footprint& later) {
    if (operand.must_fit == Type::None || !conflict({.errors = overflow_error}, later)) return false;
    result_.checked.add(operand);
    return true;
  }

  /// Between braces C++ keeps the order by itself, unless a later operand is hoisted out of them.
  Footprint order(const Operands& operands, bool in_braces = false) {
    std::vector<Footprint> each;
    Footprint taken_last;  // a view of a string, or an element's address, must not go stale
    for (const Expr* operand : operands) {
      each.push_back(footprint(*operand));
      const bool can_move = operand->root().form == Expr::Element || operand->passing == Expr::Passing::none;
      if (result_.is_by_reference(*operand) && can_move) taken_last.include(reading_of(operand->ungrouped()));
    }
    Footprint later;
    bool later_hoists = !in_braces;
    for (std::size_t i = operands.size(); i-- > 0;) {
      if ((later_hoists && conflict(each[i], later)) || each[i].disturbs(taken_last))
        hoist(*operands[i], later);
      later.include(each[i]);
      later_hoists = later_hoists || result_.hoists_in(*operands[i]);
    }
    return later;
  }

  void each_by_itself(const std::vector<Expr>& items) {
    for (const Expr& item : items) footprint(item);
  }

  /// Like QBasic, C++ evaluates the right side first. But it reads a variable there, and converts the value,
  /// only after the left side.
  void assignment(const Expr& target, const Expr& source) {
    const Footprint value = footprint(source), place = footprint(target);
    if (target.root().form != Expr::Element) return;
    check_before(source, place);
    if (conflict(value, place) && (place.changes_anything() || result_.hoists_in(target)))
      hoist(source, place);
  }

  const Effects& effects_;
  const Marks<Symbol>& aliased_;
  const Referents& referents_;
  Ordering& result_;
  const Statement& statement_;
  bool strict_;
  bool handles_errors_;
  Marks<Symbol> changed_;  // the variables that this statement may change by passing them
  Marks<Expr>
      aliased_copies_;  // copies that may be written back to the same place, and so must keep QBasic's order
};

}  // namespace

Ordering order_operands(const Plan& plan) {
  Ordering result;
  for_each_body(plan.program, [&](const Body& body, const Procedure*) {
    for (const Statement& statement : body.statements) {
      if (statement.runs_code()) StatementOrder(plan, result, statement).run();
    }
  });
  return result;
}

}  // namespace retrace::porter
