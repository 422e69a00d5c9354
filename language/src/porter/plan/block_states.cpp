#include "porter/plan/block_states.hpp"

#include <algorithm>
#include <cmath>

#include "porter/plan/plan.hpp"

namespace retrace::porter {
namespace {

bool is_gosub(const Statement& statement) {
  return statement.kind == Statement::Gosub || statement.kind == Statement::OnGosub;
}

/// Finds the subroutines whose GOSUBs lead to no recursion and never into the main program, and so never
/// back into a running loop.
Marks<Label> find_non_recursive(const Plan& plan) {
  std::unordered_map<const Label*, std::vector<const Label*>> callers;
  std::unordered_map<const Label*, int> open_calls;
  std::vector<const Label*> ready;
  for (const Routine& routine : plan.layout.subroutines) {
    const auto calls = [&](const Label* callee) {
      callers[callee].push_back(routine.entry);
      ++open_calls[routine.entry];
    };
    for (const Piece& piece : routine.pieces) {
      if (piece.falls_into != nullptr) calls(piece.falls_into);
      for (int i = piece.first; i < piece.end; ++i) {
        const Statement& statement = plan.program.module.statements[i];
        if (!is_gosub(statement)) continue;
        for (const Target& target : statement.targets) calls(target.label);
      }
    }
    if (open_calls[routine.entry] == 0) ready.push_back(routine.entry);
  }
  Marks<Label> non_recursive;
  for (std::size_t i = 0; i < ready.size(); ++i) {
    non_recursive.add(*ready[i]);
    for (const Label* caller : callers[ready[i]]) {
      if (--open_calls[caller] == 0) ready.push_back(caller);
    }
  }
  return non_recursive;
}

bool has_constant_end(const Statement& loop) {
  return std::all_of(loop.args.begin() + 2, loop.args.end(),
                     [](const Expr& each) { return each.value.has_value(); });
}

/// NEXT can overflow only near the end of the counter's range.
bool loop_can_fail(const Statement& loop) {
  const auto& args = loop.args;
  const auto step = args.size() > 3 ? args[3].value : 1;
  if (!step || std::ranges::any_of(args, can_fail)) return true;
  if (!args[0].type.is_whole()) return qb::detail::wide_abs(*step) > 1e30;
  return !args[2].value || !stored_value(*args[2].value + *step, args[0].type.kind);
}

class BlockMarker {
 public:
  BlockMarker(const Plan& plan, const Marks<Label>& non_recursive, const Body& body, BlockStates& result)
      : plan_(plan), non_recursive_(non_recursive), statements_(body.statements), result_(result) {}

  void run() {
    for (int i = 0; i < std::ssize(statements_); ++i) {
      if (!is_goto(statements_[i])) continue;
      for (const Target& target : statements_[i].targets)
        jumps_.try_emplace(target.label, i, i).first->second.second = i;
    }
    for (const Statement& statement : statements_) {
      open_.resize(statement.depth);
      if (statement.closer >= 0) open_.push_back(&statement);
      visit(statement);
    }
  }

 private:
  void visit(const Statement& statement) {
    if (statement.resumes_at >= 0 && plan_.is_guarded(statement) && plan_.program.resumes_in_place &&
        statement_can_fail(statement))
      result_.resumed_at.add(statements_[statement.resumes_at]);
    if (result_.resumed_at(statement) && (&statement - 1)->kind == Statement::For)
      result_.keeps_state.add(*(&statement - 1));
    switch (statement.kind) {
      case Statement::For: return loop(statement);
      case Statement::Select: return select(statement);
      case Statement::ExitFor:
      case Statement::ExitDo: return exit(statement);
      case Statement::Label: return label(*statement.targets[0].label);
      case Statement::Gosub:
      case Statement::OnGosub: return gosub(statement);
      default: return;
    }
  }

  void loop(const Statement& loop) {
    const bool exact = plan_.options.with_lines;
    const bool is_interrupted = exact && (plan_.program.has_traps || plan_.program.handles_errors);
    const bool hoists =
        std::ranges::any_of(loop.args, [&](const Expr& each) { return plan_.ordering.hoists_in(each); });
    if (hoists || (plan_.is_guarded(loop) && (exact || loop_can_fail(loop))) ||
        (is_interrupted && !has_constant_end(loop)))
      result_.keeps_state.add(loop);
  }

  void select(const Statement& select) {
    const Expr& value = select.args[0];
    const Statement* first = &select + 1;
    while (!first->runs_code() && !is_reached(*first)) ++first;
    const auto calls = [](const Statement& each) {
      return each.kind == Statement::Case && std::ranges::any_of(each.args, has_call);
    };
    const bool may_change = first->kind == Statement::Label || plan_.program.has_traps ||
                            plan_.is_guarded(select) ||
                            std::any_of(&select, &statements_[select.closer], calls);
    if (value.is_string_variable() || (value.form == Expr::Variable && !may_change)) {
      result_.tests_itself.add(select);
      return;
    }
    const bool may_be_skipped = plan_.is_guarded(select) && can_fail(value);
    if (may_be_skipped) result_.left_by_goto.add(select);
    if (may_be_skipped || result_.resumed_at(*first) || first->kind != Statement::Case || first->args.empty())
      result_.keeps_state.add(select);
  }

  static bool is_reached(const Statement& statement) {
    return statement.kind == Statement::Label &&
           (statement.targets[0].label->jumped_to || statement.targets[0].label->is_entry());
  }

  void exit(const Statement& exit) {
    const Statement& left = statements_[exit.opener];
    const auto is_loop = [](const Statement* block) {
      return block->kind == Statement::For || block->kind == Statement::Do || block->kind == Statement::While;
    };
    if (*std::find_if(open_.rbegin(), open_.rend(), is_loop) == &left) return;
    result_.left_by_goto.add(exit);
    result_.left_by_goto.add(left);
  }

  /// In C++ a goto may not jump past an initialisation.
  void label(const Label& label) {
    if (!label.jumped_to && !plan_.layout.is_entered(label)) return;
    const auto [first, last] = plan_.layout.is_entered(label) ? std::pair(-1, -1) : jumps_[&label];
    for (const Statement* block : open_) {
      const bool has_state = block->kind == Statement::For ||
                             (block->kind == Statement::Select && !result_.tests_itself(*block));
      if (has_state && (first < block - statements_.data() || last > block->closer))
        result_.keeps_state.add(*block);
    }
  }

  /// In QBasic each FOR has a single limit, which is overwritten if a GOSUB starts the loop again from
  /// within.
  void gosub(const Statement& call) {
    if (std::ranges::all_of(call.targets,
                            [&](const Target& target) { return non_recursive_(*target.label); }))
      return;
    for (const Statement* block : open_) {
      if (block->kind == Statement::For && !has_constant_end(*block)) result_.keeps_state.add(*block);
    }
  }

  const Plan& plan_;
  const Marks<Label>& non_recursive_;
  const std::vector<Statement>& statements_;
  BlockStates& result_;
  std::unordered_map<const Label*, std::pair<int, int>> jumps_;  // the first and the last jump to each label
  std::vector<const Statement*> open_;
};

}  // namespace

BlockStates find_block_states(const Plan& plan) {
  BlockStates result;
  const Marks<Label> non_recursive = find_non_recursive(plan);
  for_each_body(plan.program, [&](const Body& body, const Procedure*) {
    BlockMarker(plan, non_recursive, body, result).run();
  });
  return result;
}

}  // namespace retrace::porter
